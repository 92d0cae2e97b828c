// Overlay multiplies the picture's darks by a layer and
// screens its lights, so black and white stay where they
// are and the layer shows in between. A mid-grey layer
// changes nothing. Here the layer prints the picture on
// a brick wall.
Shader "Sheen/Effects/Overlay" {
  Properties {
    [HideInInspector]
    _MainTex ("Picture", 2D) = "white" {}
    _Layer ("Layer", 2D) = "gray" {}
    _Opacity ("Opacity", Range(0, 1)) = 1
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

      sampler2D _MainTex, _Layer;
      float4 _Layer_ST;
      half _Opacity;

      half3 overlay(half3 base, half3 layer) {
        half3 multiplied = 2 * base * layer;
        half3 screened =
            1 - 2 * (1 - base) * (1 - layer);
        // Each channel chooses for itself.
        return lerp(multiplied, screened,
                    step(0.5, base));
      }

      half4 frag(v2f_img i) : SV_Target {
        half4 base = tex2D(_MainTex, i.uv);
        half3 layer =
            tex2D(_Layer, TRANSFORM_TEX(i.uv, _Layer))
                .rgb;
        return half4(lerp(base.rgb,
                          overlay(base.rgb, layer),
                          _Opacity),
                     base.a);
      }
      ENDCG
    }
  }
}
