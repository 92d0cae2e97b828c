// Lit per vertex and faded by alpha. It casts no shadow.
Shader "Legacy Shaders/Transparent/VertexLit" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _SpecColor ("Specular Color", Color) = (1, 1, 1, 0)
        _Emission ("Emissive Color", Color) = (0, 0, 0, 0)
        [PowerSlider(5)] _Shininess ("Shininess", Range(0.1, 1)) = 0.7
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" }
        LOD 100
        Pass {
            Tags { "LightMode" = "Vertex" }
            Blend SrcAlpha OneMinusSrcAlpha
            ZWrite Off
            ColorMask RGB
            AlphaTest Greater 0
            Material {
                Diffuse [_Color]
                Ambient [_Color]
                Specular [_SpecColor]
                Shininess [_Shininess]
                Emission [_Emission]
            }
            Lighting On
            SeparateSpecular On
            SetTexture [_MainTex] { Combine texture * primary Double, texture * primary }
        }
        Pass {
            Name "LIGHTMAPPED"
            Tags { "LightMode" = "VertexLM" }
            Blend SrcAlpha OneMinusSrcAlpha
            ZWrite Off
            ColorMask RGB
            SetTexture [unity_Lightmap] {
                ConstantColor [_Color]
                Combine texture * constant
            }
            SetTexture [_MainTex] { Combine texture * previous Double, texture * previous }
        }
    }
}
