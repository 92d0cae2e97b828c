// Lit per vertex, and glowing where a mask says.
Shader "Legacy Shaders/Self-Illumin/VertexLit" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _SpecColor ("Specular Color", Color) = (1, 1, 1, 1)
        [PowerSlider(5)] _Shininess ("Shininess", Range(0.1, 1)) = 0.7
        _Illum ("Illumination (A)", 2D) = "white" {}
        [HideInInspector] _Emission ("Emission", Float) = 1
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 100
        Pass {
            Name "BASE"
            Tags { "LightMode" = "Vertex" }
            Material {
                Diffuse [_Color]
                Specular [_SpecColor]
                Shininess [_Shininess]
            }
            Lighting On
            SeparateSpecular On
            SetTexture [_Illum] {
                ConstantColor [_Color]
                Combine constant lerp(texture) previous
            }
            SetTexture [_MainTex] {
                ConstantColor (1, 1, 1, 1)
                Combine texture * previous, constant
            }
        }
        Pass {
            Name "META"
            Tags { "LightMode" = "Meta" }
            Cull Off
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #define GLOWS
            #include "LegacyMeta.cginc"
            ENDCG
        }
    }
    Fallback "Legacy Shaders/VertexLit"
}
