// The Levels dialog of a paint program, on a texture.
// The input range is stretched to 0..1, gamma bends the
// middle, and the result is squeezed into the output
// range. On the left is the washed-out texture as it
// came.
Shader "Sheen/Levels" {
  Properties {
    _MainTex ("Texture", 2D) = "gray" {}
    [Header(Input)]
    [Histogram] _InBlack ("Black", Range(0, 255)) = 0
    [Histogram] _InWhite ("White", Range(0, 255)) = 255
    [PowerSlider(3)] _Gamma ("Gamma", Range(0.1, 10)) = 1
    [Header(Output)]
    _OutBlack ("Black", Range(0, 255)) = 0
    _OutWhite ("White", Range(0, 255)) = 255
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf Lambert

    sampler2D _MainTex;
    float _InBlack, _InWhite, _Gamma, _OutBlack,
        _OutWhite;

    struct Input {
      float2 uv_MainTex;
    };

    float3 levels(float3 color) {
      float3 stretched =
          saturate((color * 255 - _InBlack)
                   / max(_InWhite - _InBlack, 1));
      return lerp(_OutBlack, _OutWhite,
                  pow(stretched, 1 / _Gamma))
             / 255;
    }

    void surf(Input IN, inout SurfaceOutput o) {
      float3 texel = tex2D(_MainTex, IN.uv_MainTex).rgb;
      // The 0..255 scale counts a picture's stored
      // values, so a linear scene goes back to them
      // first.
      o.Albedo = IsGammaSpace()
                     ? levels(texel)
                     : GammaToLinearSpace(levels(
                         LinearToGammaSpace(texel)));
    }
    ENDCG
  }
  Fallback "Diffuse"
}
