// A lens flare: added light that nothing hides.
Shader "FX/Flare" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" "PreviewType" = "Plane" }
        Pass {
            Blend One One
            ZTest Always
            ColorMask RGB
            Cull Off
            ZWrite Off
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog

            fixed4 paint(fixed4 texel, fixed4 vertexColor) {
                return vertexColor * texel;
            }

            #define FOG_COLOR fixed4(0, 0, 0, 0)
            #include "../unlit/Unlit.cginc"
            ENDCG
        }
    }
}
