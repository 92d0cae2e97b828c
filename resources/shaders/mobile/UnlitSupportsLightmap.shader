// A texture, as it is or in the light of a lightmap.
Shader "Mobile/Unlit (Supports Lightmap)" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 100
        Pass {
            Tags { "LightMode" = "Vertex" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog

            fixed4 paint(fixed4 texel, fixed4 vertexColor) {
                return fixed4(texel.rgb, 1);
            }

            #include "../unlit/Unlit.cginc"
            ENDCG
        }
        UsePass "Mobile/VertexLit/LIGHTMAPPED"
    }
}
