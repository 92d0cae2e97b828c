// One flat colour.
Shader "Unlit/Color" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 100
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog

            fixed4 _Color;

            fixed4 paint(fixed4 texel, fixed4 vertexColor) {
                return fixed4(_Color.rgb, 1);
            }

            #include "Unlit.cginc"
            ENDCG
        }
    }
}
