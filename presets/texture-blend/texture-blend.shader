// Terrain painting. Four small textures tile across the
// ground, and the four channels of one large texture say
// how much of each to use. The same weights give each
// layer its height, which lifts the land out of the
// water.
Shader "Sheen/Texture Blend" {
  Properties {
    _Weights ("Weights (RGBA)", 2D) = "red" {}
    _LayerR ("Layer R", 2D) = "white" {}
    [NoScaleOffset] _LayerG ("Layer G", 2D) = "white" {}
    [NoScaleOffset] _LayerB ("Layer B", 2D) = "white" {}
    [NoScaleOffset] _LayerA ("Layer A", 2D) = "white" {}
    _Height ("Height", Range(0, 0.2)) = 0.05
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf Lambert
    #pragma target 3.0

    sampler2D _Weights, _LayerR, _LayerG, _LayerB,
        _LayerA;
    half _Height;

    struct Input {
      float2 uv_Weights;
      // The four layers share one tiling.
      float2 uv_LayerR;
    };

    half heightAt(float2 uv) {
      return dot(tex2D(_Weights, uv),
                 half4(0, 0.1, 0.45, 1))
             * _Height;
    }

    void surf(Input IN, inout SurfaceOutput o) {
      half4 weights = tex2D(_Weights, IN.uv_Weights);
      // They must add up to 1, or the ground would
      // darken or glow.
      weights /= max(dot(weights, 1), 0.001);

      o.Albedo =
          weights.r * tex2D(_LayerR, IN.uv_LayerR).rgb
          + weights.g * tex2D(_LayerG, IN.uv_LayerR).rgb
          + weights.b * tex2D(_LayerB, IN.uv_LayerR).rgb
          + weights.a * tex2D(_LayerA, IN.uv_LayerR).rgb;

      // The slope, from the height a small step away in
      // each direction.
      float2 nudge = float2(0.005, 0);
      half2 ahead =
          half2(heightAt(IN.uv_Weights + nudge.xy),
                heightAt(IN.uv_Weights + nudge.yx));
      o.Normal = normalize(half3(
          heightAt(IN.uv_Weights) - ahead, nudge.x));
    }
    ENDCG
  }
  Fallback "Diffuse"
}
