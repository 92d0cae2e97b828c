// A picture of a lit ball already shows how its material
// looks for every normal. Look the view-space normal up
// in it, and any shape takes on that look with no lights
// at all. Sculpting programs call this a matcap.
Shader "Sheen/Sphere Map" {
  Properties {
    [NoScaleOffset]
    _SphereMap ("Lit Sphere", 2D) = "gray" {}
    _Color ("Tint", Color) = (1, 1, 1, 1)
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    Pass {
      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #include "UnityCG.cginc"

      sampler2D _SphereMap;
      fixed4 _Color;

      struct v2f {
        float4 pos : SV_POSITION;
        float3 viewNormal : TEXCOORD0;
      };

      v2f vert(appdata_base v) {
        v2f o;
        o.pos = UnityObjectToClipPos(v.vertex);
        o.viewNormal =
            mul((float3x3)UNITY_MATRIX_V,
                UnityObjectToWorldNormal(v.normal));
        return o;
      }

      fixed4 frag(v2f i) : SV_Target {
        // A little under a half keeps the lookup inside
        // the ball's edge.
        float2 uv =
            normalize(i.viewNormal).xy * 0.49 + 0.5;
        return fixed4(
            tex2D(_SphereMap, uv).rgb * _Color.rgb, 1);
      }
      ENDCG
    }
  }
  Fallback "Diffuse"
}
