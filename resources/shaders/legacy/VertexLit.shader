// Lit per vertex. Most Fallback chains end here, and take their shadow caster from it.
Shader "Legacy Shaders/VertexLit" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _SpecColor ("Specular Color", Color) = (1, 1, 1, 1)
        _Emission ("Emissive Color", Color) = (0, 0, 0, 0)
        [PowerSlider(5)] _Shininess ("Shininess", Range(0.01, 1)) = 0.7
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 100
        Pass {
            Tags { "LightMode" = "Vertex" }
            Material {
                Diffuse [_Color]
                Ambient [_Color]
                Specular [_SpecColor]
                Shininess [_Shininess]
                Emission [_Emission]
            }
            Lighting On
            SeparateSpecular On
            SetTexture [_MainTex] {
                ConstantColor (1, 1, 1, 1)
                Combine texture * primary Double, constant
            }
        }
        Pass {
            Name "LIGHTMAPPED"
            Tags { "LightMode" = "VertexLM" }
            SetTexture [unity_Lightmap] {
                ConstantColor [_Color]
                Combine texture * constant
            }
            SetTexture [_MainTex] {
                ConstantColor (1, 1, 1, 1)
                Combine texture * previous Double, constant
            }
        }
        Pass {
            Name "ShadowCaster"
            Tags { "LightMode" = "ShadowCaster" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_shadowcaster
            #include "LegacyCaster.cginc"
            ENDCG
        }
    }
}
