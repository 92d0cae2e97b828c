// A finalcolor function has the last word, after
// lighting. A tint there colours everything alike,
// highlights and ambient light included, which no albedo
// can do. This one runs from one colour at the foot to
// another at the top.
Shader "Sheen/Final Color" {
  Properties {
    _Bottom ("Tint at the Bottom", Color) =
        (0.45, 0.25, 1, 1)
    _Top ("Tint at the Top", Color) = (1, 0.62, 0.3, 1)
    _Height ("Height of the Top", Range(0.1, 3)) = 0.9
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    // The deferred path lights the G-buffer with no
    // shader of ours, so this one asks to stay out of
    // it.
    #pragma surface surf Standard finalcolor:tint exclude_path:deferred
    #pragma target 3.0

    fixed4 _Bottom, _Top;
    float _Height;

    struct Input {
      float3 worldPos;
    };

    void surf(Input IN, inout SurfaceOutputStandard o) {
      o.Albedo = 1;
      o.Smoothness = 0.7;
    }

    // It runs once for each light, so multiply here:
    // anything added would be added several times.
    void tint(Input IN, SurfaceOutputStandard o,
              inout fixed4 color) {
      color.rgb *=
          lerp(_Bottom.rgb, _Top.rgb,
               saturate(IN.worldPos.y / _Height));
    }
    ENDCG
  }
  Fallback "Diffuse"
}
