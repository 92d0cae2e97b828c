// The smallest custom lighting model. A surface is as
// bright as the cosine between its normal and the light:
// Lambert's law. Its colour here is the sum of two
// colours raised to a power, so a higher power deepens
// it.
Shader "Sheen/Basic Diffuse" {
  Properties {
    _EmissiveColor ("Emissive Color", Color) =
        (0.75, 0.35, 0.15, 1)
    _AmbientColor ("Ambient Color", Color) =
        (0.22, 0.26, 0.3, 1)
    _Power ("Power", Range(0.1, 10)) = 1.6
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    // The second name chooses the lighting function:
    // LightingBasicDiffuse.
    #pragma surface surf BasicDiffuse

    fixed4 _EmissiveColor, _AmbientColor;
    half _Power;

    struct Input {
      float2 unused; // A struct may not be empty.
    };

    // Runs once for each pixel, to describe the surface.
    void surf(Input IN, inout SurfaceOutput o) {
      o.Albedo =
          pow(_EmissiveColor.rgb + _AmbientColor.rgb,
              _Power);
    }

    // Runs once for each light. atten holds the light's
    // falloff and its shadow.
    half4 LightingBasicDiffuse(SurfaceOutput s,
                               half3 lightDir,
                               half atten) {
      half diffuse =
          max(0, dot(normalize(s.Normal), lightDir));
      return half4(s.Albedo * _LightColor0.rgb * diffuse
                       * atten,
                   1);
    }
    ENDCG
  }
  Fallback "Diffuse" // Supplies the shadow caster.
}
