// An unlit particle whose material chooses the blend mode. The vertex colour always multiplies.
Shader "Particles/Standard Unlit" {
    Properties {
        _Color ("Color", Color) = (1, 1, 1, 1)
        _MainTex ("Albedo", 2D) = "white" {}
        _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
        _EmissionColor ("Emission Color", Color) = (0, 0, 0, 1)
        [NoScaleOffset] _EmissionMap ("Emission Map", 2D) = "white" {}
        [Enum(UnityEngine.Rendering.BlendOp)] _BlendOp ("Blend Operation", Float) = 0
        [Enum(UnityEngine.Rendering.BlendMode)] _SrcBlend ("Source Blend", Float) = 1
        [Enum(UnityEngine.Rendering.BlendMode)] _DstBlend ("Destination Blend", Float) = 0
        [Enum(Off, 0, On, 1)] _ZWrite ("Depth Write", Float) = 1
        [Enum(UnityEngine.Rendering.CullMode)] _Cull ("Cull", Float) = 2
    }
    SubShader {
        Tags { "RenderType" = "Opaque" "IgnoreProjector" = "True" "PreviewType" = "Plane" }
        Pass {
            BlendOp [_BlendOp]
            Blend [_SrcBlend] [_DstBlend]
            ZWrite [_ZWrite]
            Cull [_Cull]
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog
            #pragma shader_feature_local _ _ALPHATEST_ON _ALPHABLEND_ON _ALPHAPREMULTIPLY_ON _ALPHAMODULATE_ON
            #pragma shader_feature _EMISSION

            sampler2D _EmissionMap;
            half4 _Color, _EmissionColor;
            half _Cutoff;

            fixed4 paint(fixed4 texel, fixed4 vertexColor) {
                half4 color = _Color * vertexColor * texel;
            #if defined(_ALPHATEST_ON)
                clip(color.a - _Cutoff);
            #elif defined(_ALPHAPREMULTIPLY_ON)
                color.rgb *= color.a;
            #elif defined(_ALPHAMODULATE_ON)
                color.rgb = lerp(1, color.rgb, color.a);
            #endif
                return color;
            }

            #ifdef _EMISSION
            #define GLOW(uv) (_EmissionColor.rgb * tex2D(_EmissionMap, uv).rgb)
            #endif
            #include "../unlit/Unlit.cginc"
            ENDCG
        }
    }
}
