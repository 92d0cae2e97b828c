// Lambert with a normal map, plus a cubemap masked by the texture's alpha.
Shader "Legacy Shaders/Reflective/Bumped Diffuse" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        [Normal] _BumpMap ("Normal Map", 2D) = "bump" {}
        _ReflectColor ("Reflection Color", Color) = (1, 1, 1, 0.5)
        [NoScaleOffset] _Cube ("Reflection", Cube) = "" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 300
        CGPROGRAM
        #pragma surface surf Lambert
        #pragma target 3.0
        #define BUMPED
        #define REFLECTIVE
        #include "LegacySurface.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/Reflective/VertexLit"
}
