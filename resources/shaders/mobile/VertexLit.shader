// Lit per vertex, with no tint or highlight.
Shader "Mobile/VertexLit" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 80
        Pass {
            Tags { "LightMode" = "Vertex" }
            Material {
                Diffuse (1, 1, 1, 1)
                Ambient (1, 1, 1, 1)
            }
            Lighting On
            SetTexture [_MainTex] {
                ConstantColor (1, 1, 1, 1)
                Combine texture * primary Double, constant
            }
        }
        Pass {
            Name "LIGHTMAPPED"
            Tags { "LightMode" = "VertexLM" }
            SetTexture [unity_Lightmap] { Combine texture }
            SetTexture [_MainTex] {
                ConstantColor (1, 1, 1, 1)
                Combine texture * previous Double, constant
            }
        }
        UsePass "Legacy Shaders/VertexLit/SHADOWCASTER"
    }
}
