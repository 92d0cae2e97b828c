// Levels over the whole picture. Haze has left this one
// with no true black or white: see the empty ends of the
// histogram. Moving the input points in to meet the data
// stretches it over the full range again.
Shader "Sheen/Effects/Levels" {
  Properties {
    [HideInInspector]
    _MainTex ("Picture", 2D) = "white" {}
    [Header(Input)]
    [Histogram] _InBlack ("Black", Range(0, 255)) = 0
    [Histogram] _InWhite ("White", Range(0, 255)) = 255
    [PowerSlider(3)] _Gamma ("Gamma", Range(0.1, 10)) = 1
    [Header(Output)]
    _OutBlack ("Black", Range(0, 255)) = 0
    _OutWhite ("White", Range(0, 255)) = 255
  }
  SubShader {
    Cull Off
    ZWrite Off
    ZTest Always

    Pass {
      CGPROGRAM
      #pragma vertex vert_img
      #pragma fragment frag
      #include "UnityCG.cginc"

      sampler2D _MainTex;
      float _InBlack, _InWhite, _Gamma, _OutBlack,
          _OutWhite;

      float3 levels(float3 color) {
        float3 stretched =
            saturate((color * 255 - _InBlack)
                     / max(_InWhite - _InBlack, 1));
        return lerp(_OutBlack, _OutWhite,
                    pow(stretched, 1 / _Gamma))
               / 255;
      }

      half4 frag(v2f_img i) : SV_Target {
        half4 color = tex2D(_MainTex, i.uv);
        // The 0..255 scale counts a picture's stored
        // values, so a linear scene goes back to them
        // first.
        color.rgb =
            IsGammaSpace()
                ? levels(color.rgb)
                : GammaToLinearSpace(levels(
                    LinearToGammaSpace(color.rgb)));
        return color;
      }
      ENDCG
    }
  }
}
