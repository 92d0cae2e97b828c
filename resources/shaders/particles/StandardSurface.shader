// A particle with Standard's lighting, whose material chooses the blend mode. The vertex colour always multiplies.
Shader "Particles/Standard Surface" {
    Properties {
        _Color ("Color", Color) = (1, 1, 1, 1)
        _MainTex ("Albedo", 2D) = "white" {}
        _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
        [Gamma] _Metallic ("Metallic", Range(0, 1)) = 0
        [NoScaleOffset] _MetallicGlossMap ("Metallic (R), Smoothness (A)", 2D) = "white" {}
        _Glossiness ("Smoothness", Range(0, 1)) = 0.5
        [Normal] [NoScaleOffset] _BumpMap ("Normal Map", 2D) = "bump" {}
        _BumpScale ("Normal Scale", Float) = 1
        _EmissionColor ("Emission Color", Color) = (0, 0, 0, 1)
        [NoScaleOffset] _EmissionMap ("Emission Map", 2D) = "white" {}
        [Enum(UnityEngine.Rendering.BlendMode)] _SrcBlend ("Source Blend", Float) = 1
        [Enum(UnityEngine.Rendering.BlendMode)] _DstBlend ("Destination Blend", Float) = 0
        [Enum(Off, 0, On, 1)] _ZWrite ("Depth Write", Float) = 1
        [Enum(UnityEngine.Rendering.CullMode)] _Cull ("Cull", Float) = 2
    }
    SubShader {
        Tags { "RenderType" = "Opaque" "IgnoreProjector" = "True" "PreviewType" = "Plane" }
        Blend [_SrcBlend] [_DstBlend]
        ZWrite [_ZWrite]
        Cull [_Cull]
        CGPROGRAM
        #pragma surface surf Standard keepalpha exclude_path:deferred nometa
        #pragma target 3.0
        #pragma shader_feature_local _ _ALPHATEST_ON _ALPHABLEND_ON _ALPHAPREMULTIPLY_ON _ALPHAMODULATE_ON
        #pragma shader_feature_local _METALLICGLOSSMAP
        #pragma shader_feature _EMISSION

        sampler2D _MainTex, _MetallicGlossMap, _BumpMap, _EmissionMap;
        half4 _Color, _EmissionColor;
        half _Cutoff, _Metallic, _Glossiness, _BumpScale;

        struct Input {
            float2 uv_MainTex;
            fixed4 color : COLOR;
        };

        void surf(Input IN, inout SurfaceOutputStandard o) {
            half4 color = _Color * IN.color * tex2D(_MainTex, IN.uv_MainTex);
        #if defined(_ALPHATEST_ON)
            clip(color.a - _Cutoff);
        #elif defined(_ALPHAMODULATE_ON)
            color.rgb = lerp(1, color.rgb, color.a);
        #endif
        #ifdef _METALLICGLOSSMAP
            half2 finish = tex2D(_MetallicGlossMap, IN.uv_MainTex).ra;
        #else
            half2 finish = half2(_Metallic, 1);
        #endif
            o.Albedo = color.rgb;
            o.Alpha = color.a;
            o.Metallic = finish.x;
            o.Smoothness = finish.y * _Glossiness;
            o.Normal = UnpackScaleNormal(tex2D(_BumpMap, IN.uv_MainTex), _BumpScale);
        #ifdef _EMISSION
            o.Emission = _EmissionColor.rgb * tex2D(_EmissionMap, IN.uv_MainTex).rgb;
        #endif
        }
        ENDCG
    }
    Fallback "Legacy Shaders/VertexLit"
}
