// Shadows have two halves. To cast, a ShadowCaster pass
// draws the object's depth as the light sees it. To
// receive, a lit pass compares its own depth with that.
// Here a sun, a spot light and a point light each throw
// a shadow.
Shader "Sheen/Shadows" {
  Properties {
    _Color ("Color", Color) = (0.88, 0.86, 0.82, 1)
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGINCLUDE
    #include "UnityCG.cginc"

    // The macros that receive shadows do not exist while
    // casting them.
    #ifndef UNITY_PASS_SHADOWCASTER
    #include "Lighting.cginc"
    #include "AutoLight.cginc"

    fixed4 _Color;

    struct v2f {
      // The macros need this name, and the vertex
      // input's to be v.
      float4 pos : SV_POSITION;
      float3 worldPos : TEXCOORD0;
      float3 normal : TEXCOORD1;
      SHADOW_COORDS(2)
    };

    v2f vert(appdata_base v) {
      v2f o;
      o.pos = UnityObjectToClipPos(v.vertex);
      o.worldPos =
          mul(unity_ObjectToWorld, v.vertex).xyz;
      o.normal = UnityObjectToWorldNormal(v.normal);
      TRANSFER_SHADOW(o);
      return o;
    }

    half4 frag(v2f i) : SV_Target {
      // Falloff times shadow, for any kind of light.
      UNITY_LIGHT_ATTENUATION(atten, i, i.worldPos);
      float3 normal = normalize(i.normal);
      float3 lightDir = Unity_SafeNormalize(
          UnityWorldSpaceLightDir(i.worldPos));
      half3 light = _LightColor0.rgb
                    * max(0, dot(normal, lightDir))
                    * atten;
    #ifdef UNITY_PASS_FORWARDBASE
      // Ambient light, once only.
      light += ShadeSH9(half4(normal, 1));
    #endif
      return half4(_Color.rgb * light, 1);
    }
    #endif
    ENDCG

    Pass {
      Tags { "LightMode" = "ForwardBase" }

      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #pragma multi_compile_fwdbase
      ENDCG
    }

    Pass {
      Tags { "LightMode" = "ForwardAdd" }
      Blend One One
      ZWrite Off

      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      // Plain fwdadd leaves the further lights' shadows
      // out.
      #pragma multi_compile_fwdadd_fullshadows
      ENDCG
    }

    // This pass also puts the object in the camera's
    // depth texture, which the sun's shadows are worked
    // out from.
    Pass {
      Tags { "LightMode" = "ShadowCaster" }

      CGPROGRAM
      #pragma vertex casterVert
      #pragma fragment casterFrag
      #pragma multi_compile_shadowcaster

      struct caster {
        V2F_SHADOW_CASTER;
      };

      caster casterVert(appdata_base v) {
        caster o;
        // With the biases that keep a surface from
        // shadowing itself.
        TRANSFER_SHADOW_CASTER_NORMALOFFSET(o)
        return o;
      }

      half4 casterFrag(caster i) : SV_Target {
        SHADOW_CASTER_FRAGMENT(i)
      }
      ENDCG
    }
  }
}
