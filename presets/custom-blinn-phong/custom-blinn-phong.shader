// Blinn's highlight, written out. The half vector lies
// midway between the light and the eye, and a surface
// shines where its normal points along it. Unlike
// Phong's, the highlight stretches at grazing angles, as
// on a wet road.
Shader "Sheen/Custom Blinn-Phong" {
  Properties {
    _Color ("Color", Color) = (0.08, 0.5, 0.3, 1)
    _HighlightColor ("Highlight Color", Color) =
        (0.9, 0.9, 0.8, 1)
    [PowerSlider(3)]
    _Power ("Highlight Power", Range(1, 500)) = 70
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf HalfVector

    fixed4 _Color, _HighlightColor;
    half _Power;

    struct Input {
      float2 unused; // A struct may not be empty.
    };

    void surf(Input IN, inout SurfaceOutput o) {
      o.Albedo = _Color.rgb;
    }

    half4 LightingHalfVector(SurfaceOutput s,
                             half3 lightDir,
                             half3 viewDir, half atten) {
      half3 normal = normalize(s.Normal);
      half diffuse = max(0, dot(normal, lightDir));
      half3 halfDir = normalize(lightDir + viewDir);
      half highlight =
          pow(max(0, dot(normal, halfDir)), _Power);
      // No highlight on the side that the light cannot
      // reach.
      highlight *= saturate(diffuse * 8);
      return half4((s.Albedo * diffuse
                    + _HighlightColor.rgb * highlight)
                       * _LightColor0.rgb * atten,
                   1);
    }
    ENDCG
  }
  Fallback "Diffuse"
}
