// Just below 1, a half moves in steps of 1/2048. A
// highlight raises such a number to a high power, which
// turns each step into a ring that a desktop never
// shows. Keep the normal and the halfway vector floats.
Shader "Sheen/Highlight in Half" {
  Properties {
    _Color ("Color", Color) = (0.45, 0.06, 0.1, 1)
    _HighlightColor ("Highlight Color", Color) =
        (1, 0.9, 0.75, 1)
    [PowerSlider(3)]
    _Power ("Highlight Power", Range(1, 1000)) = 500
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    Pass {
      Tags { "LightMode" = "ForwardBase" }

      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #include "UnityCG.cginc"
      #include "Lighting.cginc"

      half4 _Color, _HighlightColor;
      half _Power;

      struct v2f {
        float4 pos : SV_POSITION;
        float3 normal : TEXCOORD0;
        float3 toEye : TEXCOORD1;
      };

      v2f vert(appdata_base v) {
        v2f o;
        o.pos = UnityObjectToClipPos(v.vertex);
        o.normal = UnityObjectToWorldNormal(v.normal);
        o.toEye = WorldSpaceViewDir(v.vertex);
        return o;
      }

      half4 frag(v2f i) : SV_Target {
        float3 l = _WorldSpaceLightPos0.xyz;
        float3 v = normalize(i.toEye);
        half3 n = normalize(i.normal);
        half3 h = normalize(l + v);
        half nh = saturate(dot(n, h));

        half3 lit = _Color.rgb * saturate(dot(n, l));
        lit += _HighlightColor.rgb * pow(nh, _Power);
        half3 ambient = UNITY_LIGHTMODEL_AMBIENT.rgb;
        return half4(lit * _LightColor0.rgb
                         + _Color.rgb * ambient,
                     1);
      }
      ENDCG
    }
  }
  Fallback "Diffuse"
}
