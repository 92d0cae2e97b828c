// Burning away. Each pixel has a value from a noise
// texture, and vanishes once Amount passes it. Pixels
// that are about to go glow, and then char. addshadow
// builds a caster from the same surface function, so the
// shadow burns too.
Shader "Sheen/Dissolve" {
  Properties {
    _Color ("Color", Color) = (0.55, 0.6, 0.68, 1)
    _Noise ("Noise (R)", 2D) = "gray" {}
    _Amount ("Amount", Range(0, 1)) = 0.45
    _EdgeWidth ("Edge Width", Range(0.001, 0.3)) = 0.07
    [HDR]
    _EdgeColor ("Edge Color", Color) = (4, 1.2, 0.2, 1)
  }
  SubShader {
    Tags {
      "Queue" = "AlphaTest"
      "RenderType" = "TransparentCutout"
    }
    Cull Off // The inside shows through the holes.

    CGPROGRAM
    #pragma surface surf Lambert addshadow
    #pragma target 3.0

    sampler2D _Noise;
    half4 _Color, _EdgeColor;
    half _Amount, _EdgeWidth;

    struct Input {
      float2 uv_Noise;
    };

    void surf(Input IN, inout SurfaceOutput o) {
      // The front starts before 0 and ends after 1, so
      // that 0 is untouched and 1 is gone.
      half front = lerp(-2 * _EdgeWidth, 1.001, _Amount);
      half left = tex2D(_Noise, IN.uv_Noise).r - front;
      clip(left);

      half heat = saturate(1 - left / _EdgeWidth);
      o.Albedo = _Color.rgb
                 * smoothstep(0.5 * _EdgeWidth,
                              2 * _EdgeWidth, left);
      o.Emission = _EdgeColor.rgb * heat * heat;
    }
    ENDCG
  }
  Fallback "Diffuse"
}
