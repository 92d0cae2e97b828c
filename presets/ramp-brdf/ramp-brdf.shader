// A painted BRDF. Across the texture runs the angle to
// the light, and up it the angle to the camera, so its
// corners are the key light, the fill light and, along
// the bottom, the rim. Velvet, skin and pearl are all a
// few colours away.
Shader "Sheen/Ramp BRDF" {
  Properties {
    _Color ("Color", Color) = (1, 1, 1, 1)
    [NoScaleOffset]
    _Ramp ("Ramp (across: light, up: view)", 2D) =
        "white" {}
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf RampBRDF

    fixed4 _Color;
    sampler2D _Ramp;

    struct Input {
      float2 unused; // A struct may not be empty.
    };

    void surf(Input IN, inout SurfaceOutput o) {
      o.Albedo = _Color.rgb;
    }

    // Asking for viewDir is all it takes to get it.
    half4 LightingRampBRDF(SurfaceOutput s,
                           half3 lightDir, half3 viewDir,
                           half atten) {
      half3 normal = normalize(s.Normal);
      half halfLambert =
          dot(normal, lightDir) * 0.5 + 0.5;
      // 0 at the silhouette, 1 head on.
      half facing = saturate(dot(normal, viewDir));
      half3 ramp =
          tex2D(_Ramp, half2(halfLambert, facing)).rgb;
      return half4(
          s.Albedo * _LightColor0.rgb * ramp * atten, 1);
    }
    ENDCG
  }
  Fallback "Diffuse"
}
