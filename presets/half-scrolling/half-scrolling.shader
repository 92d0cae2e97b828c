// A half has 11 bits, so the larger it is, the coarser
// its steps. UVs that scroll grow with time: on a phone
// the picture jerks, and then falls into blocks. Take
// frac() of the offset while it is still a float.
Shader "Sheen/Scrolling in Half" {
  Properties {
    _MainTex ("Pattern", 2D) = "gray" {}
    _Speed ("Speed", Range(0, 1)) = 0.1
    _Minutes ("Minutes Played", Range(0, 30)) = 4
    [ToggleUI] _Wrap ("Wrap the Offset", Float) = 0
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf Lambert

    sampler2D _MainTex;
    float _Speed, _Minutes, _Wrap;

    struct Input {
      float2 uv_MainTex;
    };

    void surf(Input IN, inout SurfaceOutput o) {
      float seconds = _Time.y + 60 * _Minutes;
      float offset = _Speed * seconds;
      // The texture repeats, so whole turns can go.
      if (_Wrap)
        offset = frac(offset);

      // From 16 on, a half has only 64 steps to a tile.
      half2 uv = IN.uv_MainTex + offset;
      o.Albedo = tex2D(_MainTex, uv).rgb;
    }
    ENDCG
  }
  Fallback "Diffuse"
}
