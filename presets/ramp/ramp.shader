// Half Lambert picks a colour from a gradient instead of
// a brightness. The gradient's right end is the key
// light and its left end the fill, so one light and one
// texture do the work of a whole rig. Try editing the
// ramp.
Shader "Sheen/Ramp" {
  Properties {
    _Color ("Color", Color) = (1, 1, 1, 1)
    [NoScaleOffset]
    _Ramp ("Ramp (shadow to light)", 2D) = "white" {}
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf Ramp

    fixed4 _Color;
    // Set it to clamp, or its two ends bleed into each
    // other.
    sampler2D _Ramp;

    struct Input {
      float2 unused; // A struct may not be empty.
    };

    void surf(Input IN, inout SurfaceOutput o) {
      o.Albedo = _Color.rgb;
    }

    half4 LightingRamp(SurfaceOutput s, half3 lightDir,
                       half atten) {
      half halfLambert =
          dot(normalize(s.Normal), lightDir) * 0.5 + 0.5;
      half3 ramp =
          tex2D(_Ramp, half2(halfLambert, 0.5)).rgb;
      return half4(
          s.Albedo * _LightColor0.rgb * ramp * atten, 1);
    }
    ENDCG
  }
  Fallback "Diffuse"
}
