// The forward path by hand. ForwardBase draws once, with
// the main light and all the cheap ones: four per
// vertex, and the rest as spherical harmonics.
// ForwardAdd draws again for each further pixel light.
// Open the frame inspector.
Shader "Sheen/Forward Lights" {
  Properties {
    _Color ("Color", Color) = (0.85, 0.85, 0.85, 1)
    _SpecColor ("Highlight Color", Color) =
        (0.6, 0.6, 0.6, 1)
    [PowerSlider(3)]
    _Power ("Highlight Power", Range(1, 500)) = 90
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGINCLUDE
    #include "UnityCG.cginc"
    #include "Lighting.cginc"
    #include "AutoLight.cginc"

    fixed4 _Color;
    half _Power;

    struct v2f {
      float4 pos : SV_POSITION;
      float3 worldPos : TEXCOORD0;
      float3 normal : TEXCOORD1;
      half3 cheapLight : TEXCOORD2;
    };

    v2f vert(appdata_base v) {
      v2f o;
      o.pos = UnityObjectToClipPos(v.vertex);
      o.worldPos =
          mul(unity_ObjectToWorld, v.vertex).xyz;
      o.normal = UnityObjectToWorldNormal(v.normal);
      o.cheapLight =
          max(0, ShadeSH9(half4(o.normal, 1)));
    #ifdef VERTEXLIGHT_ON
      o.cheapLight += Shade4PointLights(
          unity_4LightPosX0, unity_4LightPosY0,
          unity_4LightPosZ0, unity_LightColor[0].rgb,
          unity_LightColor[1].rgb,
          unity_LightColor[2].rgb,
          unity_LightColor[3].rgb, unity_4LightAtten0,
          o.worldPos, o.normal);
    #endif
      return o;
    }

    // The pass's own light, before its falloff.
    half3 pixelLight(v2f i) {
      float3 normal = normalize(i.normal);
      float3 lightDir = Unity_SafeNormalize(
          UnityWorldSpaceLightDir(i.worldPos));
      float3 halfDir =
          normalize(lightDir
                    + normalize(UnityWorldSpaceViewDir(
                        i.worldPos)));
      half diffuse = max(0, dot(normal, lightDir));
      half highlight =
          pow(max(0, dot(normal, halfDir)), _Power)
          * saturate(diffuse * 8);
      return (_Color.rgb * diffuse
              + _SpecColor.rgb * highlight)
             * _LightColor0.rgb;
    }
    ENDCG

    Pass {
      Tags { "LightMode" = "ForwardBase" }

      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #pragma multi_compile_fwdbase

      half4 frag(v2f i) : SV_Target {
        return half4(pixelLight(i)
                         + _Color.rgb * i.cheapLight,
                     1);
      }
      ENDCG
    }

    Pass {
      Tags { "LightMode" = "ForwardAdd" }
      Blend One One
      ZWrite Off

      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      // One variant for each kind of light.
      #pragma multi_compile_fwdadd

      // What UNITY_LIGHT_ATTENUATION does. In the
      // light's own space its range is 1, and textures
      // hold the falloff and the cone.
      half attenuation(float3 worldPos) {
      #if defined(POINT)
        float3 p =
            mul(unity_WorldToLight, float4(worldPos, 1))
                .xyz;
        return tex2D(_LightTexture0, dot(p, p).xx)
            .UNITY_ATTEN_CHANNEL;
      #elif defined(SPOT)
        float4 p =
            mul(unity_WorldToLight, float4(worldPos, 1));
        half cone =
            (p.z > 0)
            * tex2D(_LightTexture0, p.xy / p.w + 0.5).a;
        return cone
               * tex2D(_LightTextureB0,
                       dot(p.xyz, p.xyz).xx)
                     .UNITY_ATTEN_CHANNEL;
      #else
        return 1;
      #endif
      }

      half4 frag(v2f i) : SV_Target {
        return half4(
            pixelLight(i) * attenuation(i.worldPos), 0);
      }
      ENDCG
    }
  }
  Fallback "Diffuse"
}
