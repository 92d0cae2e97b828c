// The layer modes of a paint program. Multiply can only
// darken, like a stained window. Add brightens until it
// clips. Screen is multiply upside down: it brightens
// too, but eases into white.
Shader "Sheen/Effects/Blend Modes" {
  Properties {
    [HideInInspector]
    _MainTex ("Picture", 2D) = "white" {}
    _Layer ("Layer", 2D) = "gray" {}
    [KeywordEnum(Multiply, Add, Screen)]
    _Mode ("Mode", Float) = 2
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
      #pragma shader_feature_local _MODE_MULTIPLY _MODE_ADD _MODE_SCREEN
      #include "UnityCG.cginc"

      sampler2D _MainTex, _Layer;
      float4 _Layer_ST;
      half _Opacity;

      half3 blend(half3 base, half3 layer) {
      #if defined(_MODE_ADD)
        return base + layer;
      #elif defined(_MODE_SCREEN)
        return 1 - (1 - base) * (1 - layer);
      #else
        return base * layer;
      #endif
      }

      half4 frag(v2f_img i) : SV_Target {
        half4 base = tex2D(_MainTex, i.uv);
        half3 layer =
            tex2D(_Layer, TRANSFORM_TEX(i.uv, _Layer))
                .rgb;
        return half4(lerp(base.rgb,
                          blend(base.rgb, layer),
                          _Opacity),
                     base.a);
      }
      ENDCG
    }
  }
}
