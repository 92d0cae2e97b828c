// A texture, as it is.
Shader "Unlit/Texture" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 100
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog

            fixed4 paint(fixed4 texel, fixed4 vertexColor) {
                return fixed4(texel.rgb, 1);
            }

            #include "Unlit.cginc"
            ENDCG
        }
    }
}
