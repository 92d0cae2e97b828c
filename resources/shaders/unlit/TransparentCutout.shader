// A texture, cut out by its alpha.
Shader "Unlit/Transparent Cutout" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
        _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" "IgnoreProjector" = "True" }
        LOD 100
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog

            fixed _Cutoff;

            fixed4 paint(fixed4 texel, fixed4 vertexColor) {
                clip(texel.a - _Cutoff);
                return texel;
            }

            #include "Unlit.cginc"
            ENDCG
        }
    }
}
