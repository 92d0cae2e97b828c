// Foliage is a few faces with holes: clip() throws away
// the pixels where the texture is clear. The shadow has
// the same holes only if the caster clips too, and both
// passes turn culling off, because the far side shows
// through them.
Shader "Sheen/Alpha Test Shadow" {
  Properties {
    _Color ("Color", Color) = (1, 1, 1, 1)
    _MainTex ("Texture", 2D) = "white" {}
    _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
  }
  SubShader {
    Tags {
      "Queue" = "AlphaTest"
      "RenderType" = "TransparentCutout"
    }
    Cull Off

    CGINCLUDE
    #include "UnityCG.cginc"

    sampler2D _MainTex;
    float4 _MainTex_ST;
    fixed4 _Color;
    fixed _Cutoff;

    fixed3 clippedAlbedo(float2 uv) {
      fixed4 albedo = tex2D(_MainTex, uv) * _Color;
      clip(albedo.a - _Cutoff);
      return albedo.rgb;
    }
    ENDCG

    Pass {
      Tags { "LightMode" = "ForwardBase" }

      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #pragma multi_compile_fwdbase
      #pragma target 3.0
      #include "Lighting.cginc"
      #include "AutoLight.cginc"

      struct v2f {
        float4 pos : SV_POSITION;
        float2 uv : TEXCOORD0;
        float3 normal : TEXCOORD1;
        SHADOW_COORDS(2)
      };

      v2f vert(appdata_base v) {
        v2f o;
        o.pos = UnityObjectToClipPos(v.vertex);
        o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
        o.normal = UnityObjectToWorldNormal(v.normal);
        TRANSFER_SHADOW(o);
        return o;
      }

      // VFACE is 1 on the front of a face and -1 on its
      // back, where the normal must turn round.
      half4 frag(v2f i, fixed side : VFACE) : SV_Target {
        float3 normal = normalize(i.normal) * side;
        half sun =
            max(0, dot(normal, _WorldSpaceLightPos0.xyz))
            * SHADOW_ATTENUATION(i);
        return half4(
            clippedAlbedo(i.uv)
                * (_LightColor0.rgb * sun
                   + ShadeSH9(half4(normal, 1))),
            1);
      }
      ENDCG
    }

    Pass {
      Tags { "LightMode" = "ShadowCaster" }

      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #pragma multi_compile_shadowcaster

      struct v2f {
        V2F_SHADOW_CASTER;
        float2 uv : TEXCOORD1;
      };

      v2f vert(appdata_base v) {
        v2f o;
        TRANSFER_SHADOW_CASTER_NORMALOFFSET(o)
        o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
        return o;
      }

      half4 frag(v2f i) : SV_Target {
        clippedAlbedo(i.uv);
        SHADOW_CASTER_FRAGMENT(i)
      }
      ENDCG
    }
  }
  Fallback "Transparent/Cutout/VertexLit"
}
