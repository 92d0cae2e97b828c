// Nothing moves but the texture coordinates: add time to
// them, and the picture slides. Two copies of one
// texture that slide different ways never line up twice,
// so the eye sees flowing lava instead of a conveyor
// belt.
Shader "Sheen/Scrolling UV" {
  Properties {
    _MainTex ("Pattern", 2D) = "gray" {}
    _SpeedX ("Speed Across", Range(-1, 1)) = 0.04
    _SpeedY ("Speed Up", Range(-1, 1)) = 0.08
    _Color ("Crust", Color) = (0.16, 0.12, 0.12, 1)
    [HDR] _Glow ("Glow", Color) = (3.2, 1.05, 0.2, 1)
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf Lambert

    sampler2D _MainTex;
    half _SpeedX, _SpeedY;
    half4 _Color, _Glow;

    struct Input {
      float2 uv_MainTex;
    };

    void surf(Input IN, inout SurfaceOutput o) {
      // _Time.y is in seconds.
      float2 travelled =
          float2(_SpeedX, _SpeedY) * _Time.y;
      half near =
          tex2D(_MainTex, IN.uv_MainTex + travelled).r;
      half far = tex2D(_MainTex,
                       IN.uv_MainTex * 2 - travelled.yx)
                     .r;
      half heat = near * (0.55 + 0.45 * far);

      o.Albedo = _Color.rgb;
      o.Emission = _Glow.rgb * heat * heat;
    }
    ENDCG
  }
  Fallback "Diffuse"
}
