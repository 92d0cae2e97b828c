// Phong's highlight: mirror the light about the normal,
// and see how nearly that ray hits the eye. A higher
// power makes the highlight smaller, and the surface
// looks more polished.
Shader "Sheen/Phong" {
  Properties {
    _Color ("Color", Color) = (0.1, 0.35, 0.8, 1)
    _HighlightColor ("Highlight Color", Color) =
        (0.9, 0.9, 0.9, 1)
    [PowerSlider(3)]
    _Power ("Highlight Power", Range(1, 200)) = 18
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf Phong

    fixed4 _Color, _HighlightColor;
    half _Power;

    struct Input {
      float2 unused; // A struct may not be empty.
    };

    void surf(Input IN, inout SurfaceOutput o) {
      o.Albedo = _Color.rgb;
    }

    half4 LightingPhong(SurfaceOutput s, half3 lightDir,
                        half3 viewDir, half atten) {
      half3 normal = normalize(s.Normal);
      half diffuse = max(0, dot(normal, lightDir));
      half3 mirrored = reflect(-lightDir, normal);
      half highlight =
          pow(max(0, dot(mirrored, viewDir)), _Power);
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
