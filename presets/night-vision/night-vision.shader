// Goggles that multiply what little light there is onto
// a green phosphor screen. Their lenses bulge the
// picture and mask its edges, the tube adds scan lines,
// and so much gain brings noise. Switch the effect off
// to see how dark it is.
Shader "Sheen/Effects/Night Vision" {
  Properties {
    [HideInInspector]
    _MainTex ("Picture", 2D) = "white" {}
    _Tint ("Phosphor", Color) = (0.25, 1, 0.3, 1)
    _Gain ("Gain", Range(1, 30)) = 7
    [Header(Lenses)]
    _Distortion ("Barrel Distortion", Range(-1, 2)) = 0.7
    _Zoom ("Zoom", Range(0.5, 3)) = 1.3
    [NoScaleOffset] _Vignette ("Mask", 2D) = "white" {}
    [Header(Tube)]
    _ScanLines ("Scan Lines", 2D) = "white" {}
    _ScanLineAmount ("Scan Line Amount", Range(0, 1)) =
        0.3
    _Noise ("Noise", 2D) = "gray" {}
    _NoiseAmount ("Noise Amount", Range(0, 1)) = 0.3
    _Random ("Random", Range(0, 1)) = 0
  }
  SubShader {
    Cull Off
    ZWrite Off
    ZTest Always

    Pass {
      CGPROGRAM
      #pragma vertex vert_img
      #pragma fragment frag
      #pragma target 3.0
      #include "UnityCG.cginc"

      sampler2D _MainTex, _Vignette, _ScanLines, _Noise;
      float4 _ScanLines_ST, _Noise_ST;
      fixed4 _Tint;
      float _Gain, _Distortion, _Zoom, _ScanLineAmount,
          _NoiseAmount, _Random;

      // The further from the centre, the further out the
      // lens looks, which squeezes the edges in.
      float2 barrel(float2 uv) {
        float2 fromCenter = uv - 0.5;
        return 0.5
               + fromCenter
                     * (1
                        + _Distortion
                              * dot(fromCenter,
                                    fromCenter))
                     / _Zoom;
      }

      half4 frag(v2f_img i) : SV_Target {
        half3 picture =
            tex2D(_MainTex, barrel(i.uv)).rgb;
        picture = IsGammaSpace()
                      ? picture
                      : LinearToGammaSpace(picture);
        half signal =
            dot(picture, half3(0.299, 0.587, 0.114))
            * _Gain;

        half noise =
            tex2D(_Noise, TRANSFORM_TEX(i.uv, _Noise)
                              + _Random * float2(37, 91))
                .a;
        signal += (noise - 0.5) * _NoiseAmount;
        signal *=
            lerp(1,
                 tex2D(_ScanLines,
                       TRANSFORM_TEX(i.uv, _ScanLines))
                     .a,
                 _ScanLineAmount);
        signal =
            max(signal, 0) * tex2D(_Vignette, i.uv).a;

        // The phosphor saturates, so the brightest
        // lights burn through green to white.
        half3 tint = IsGammaSpace()
                         ? _Tint.rgb
                         : LinearToGammaSpace(_Tint.rgb);
        half3 glow = 1 - exp(-signal * tint);
        return half4(IsGammaSpace()
                         ? glow
                         : GammaToLinearSpace(glow),
                     1);
      }
      ENDCG
    }
  }
}
