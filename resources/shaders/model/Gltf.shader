// glTF's metallic-roughness material, for the models that bring their own.
Shader "Sheen/glTF" {
    Properties {
        _Color ("Base Color", Color) = (1, 1, 1, 1)
        _MainTex ("Base Color Map", 2D) = "white" {}
        _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0
        _Metallic ("Metallic", Range(0, 1)) = 0
        _Roughness ("Roughness", Range(0, 1)) = 0.5
        [NoScaleOffset] _MetallicRoughnessMap ("Roughness (G), Metallic (B)", 2D) = "white" {}
        [NoScaleOffset] [Normal] _BumpMap ("Normal Map", 2D) = "bump" {}
        [NoScaleOffset] _OcclusionMap ("Occlusion (R)", 2D) = "white" {}
        _EmissionColor ("Emission", Color) = (0, 0, 0, 1)
        [NoScaleOffset] _EmissionMap ("Emission Map", 2D) = "white" {}
        [Enum(UnityEngine.Rendering.CullMode)] _Cull ("Cull", Float) = 2
        [HideInInspector] _SrcBlend ("Source Blend", Float) = 1
        [HideInInspector] _DstBlend ("Destination Blend", Float) = 0
        [HideInInspector] _ZWrite ("Write Depth", Float) = 1
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        Blend [_SrcBlend] [_DstBlend]
        ZWrite [_ZWrite]
        Cull [_Cull]

        CGPROGRAM
        #pragma surface surf Standard fullforwardshadows addshadow keepalpha
        #pragma target 3.0

        sampler2D _MainTex, _MetallicRoughnessMap, _BumpMap, _OcclusionMap, _EmissionMap;
        half4 _Color, _EmissionColor;
        half _Cutoff, _Metallic, _Roughness, _ZWrite;

        struct Input {
            float2 uv_MainTex;
            float facing : VFACE;
        };

        void surf(Input i, inout SurfaceOutputStandard o) {
            half4 color = tex2D(_MainTex, i.uv_MainTex) * _Color;
            clip(color.a - _Cutoff);
            half4 packed = tex2D(_MetallicRoughnessMap, i.uv_MainTex);
            o.Albedo = color.rgb;
            o.Alpha = _ZWrite > 0 ? 1 : color.a;
            o.Metallic = packed.b * _Metallic;
            o.Smoothness = 1 - packed.g * _Roughness;
            o.Normal = UnpackNormal(tex2D(_BumpMap, i.uv_MainTex)) * (i.facing < 0 ? -1 : 1);
            o.Occlusion = tex2D(_OcclusionMap, i.uv_MainTex).r;
            o.Emission = tex2D(_EmissionMap, i.uv_MainTex).rgb * _EmissionColor.rgb;
        }
        ENDCG
    }
}
