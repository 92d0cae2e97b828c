// A Gaussian blur splits into a pass across and a pass
// down, so 5 + 5 samples do the work of 25. Blurring a
// smaller copy, several times over, reaches further
// still. The material's blits list the steps, as a
// script would in Unity.
Shader "Sheen/Effects/Gaussian Blur" {
  Properties {
    [HideInInspector]
    _MainTex ("Picture", 2D) = "white" {}
    _Spread ("Spread", Range(0, 2)) = 1
  }
  SubShader {
    Cull Off
    ZWrite Off
    ZTest Always

    CGINCLUDE
    #include "UnityCG.cginc"

    sampler2D _MainTex;
    // xy is the size of one texel in UV.
    float4 _MainTex_TexelSize;
    float _Spread;

    // The weights 1 4 6 4 1 are a row of Pascal's
    // triangle, which is close to the bell curve.
    half4 blur(float2 uv, float2 direction) {
      float2 stride =
          direction * _MainTex_TexelSize.xy * _Spread;
      half4 inner = tex2D(_MainTex, uv - stride)
                    + tex2D(_MainTex, uv + stride);
      half4 outer = tex2D(_MainTex, uv - 2 * stride)
                    + tex2D(_MainTex, uv + 2 * stride);
      return (6 * tex2D(_MainTex, uv) + 4 * inner
              + outer)
             / 16;
    }

    // Copying to half the size averages four texels for
    // free, by bilinear filtering.
    half4 copy(v2f_img i) : SV_Target {
      return tex2D(_MainTex, i.uv);
    }
    half4 across(v2f_img i) : SV_Target {
      return blur(i.uv, float2(1, 0));
    }
    half4 down(v2f_img i) : SV_Target {
      return blur(i.uv, float2(0, 1));
    }
    ENDCG

    Pass {
      Name "COPY"
      CGPROGRAM
      #pragma vertex vert_img
      #pragma fragment copy
      ENDCG
    }
    Pass {
      Name "ACROSS"
      CGPROGRAM
      #pragma vertex vert_img
      #pragma fragment across
      ENDCG
    }
    Pass {
      Name "DOWN"
      CGPROGRAM
      #pragma vertex vert_img
      #pragma fragment down
      ENDCG
    }
  }
}
