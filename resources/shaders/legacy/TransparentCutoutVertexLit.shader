// Lit per vertex and cut out by alpha, as is its shadow.
Shader "Legacy Shaders/Transparent/Cutout/VertexLit" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _SpecColor ("Specular Color", Color) = (1, 1, 1, 0)
        _Emission ("Emissive Color", Color) = (0, 0, 0, 0)
        [PowerSlider(5)] _Shininess ("Shininess", Range(0.1, 1)) = 0.7
        _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" "IgnoreProjector" = "True" }
        LOD 100
        Pass {
            Tags { "LightMode" = "Vertex" }
            ColorMask RGB
            AlphaTest Greater [_Cutoff]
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
            ColorMask RGB
            AlphaTest Greater [_Cutoff]
            SetTexture [unity_Lightmap] {
                ConstantColor [_Color]
                Combine texture * constant
            }
            SetTexture [_MainTex] { Combine texture * previous Double, texture * previous }
        }
        Pass {
            Name "Caster"
            Tags { "LightMode" = "ShadowCaster" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_shadowcaster
            #define CUTOUT
            #include "LegacyCaster.cginc"
            ENDCG
        }
    }
}
