// Lambert, glowing where a mask says.
Shader "Legacy Shaders/Self-Illumin/Diffuse" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _Illum ("Illumination (A)", 2D) = "white" {}
        _Emission ("Emission", Float) = 1
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 200
        CGPROGRAM
        #pragma surface surf Lambert
        #define SELF_ILLUMINATED
        #include "LegacySurface.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/Self-Illumin/VertexLit"
}
