// Foliage, lit per vertex, with the occlusion in the mesh's tangents.
Shader "Nature/Tree Soft Occlusion Leaves" {
    Properties {
        _Color ("Color", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _Cutoff ("Alpha Cutoff", Range(0.25, 0.9)) = 0.5
        _BaseLight ("Base Light", Range(0, 1)) = 0.35
        _AO ("Even Occlusion", Range(0, 10)) = 2.4
        _Occlusion ("Directional Occlusion", Range(0, 20)) = 7.5
        [HideInInspector] _TreeInstanceColor ("Tree Instance Color", Vector) = (1, 1, 1, 1)
        [HideInInspector] _TreeInstanceScale ("Tree Instance Scale", Vector) = (1, 1, 1, 1)
        [HideInInspector] _SquashAmount ("Squash Amount", Float) = 1
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TreeTransparentCutout" "IgnoreProjector" = "True" "DisableBatching" = "True" }
        Cull Off
        ColorMask RGB
        Pass {
            Lighting On
            CGPROGRAM
            #pragma vertex leaves
            #pragma fragment frag
            #pragma multi_compile_fog
            #include "UnityBuiltin2xTreeLibrary.cginc"

            sampler2D _MainTex;
            fixed _Cutoff;

            fixed4 frag(v2f i) : SV_Target {
                fixed4 texel = tex2D(_MainTex, i.uv.xy);
                clip(texel.a - _Cutoff);
                fixed4 color = fixed4(i.color.rgb * texel.rgb, 1);
                UNITY_APPLY_FOG(i.fogCoord, color);
                return color;
            }
            ENDCG
        }
        Pass {
            Name "ShadowCaster"
            Tags { "LightMode" = "ShadowCaster" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_shadowcaster
            #include "UnityCG.cginc"
            #include "TerrainEngine.cginc"
            #define MOVE(v) TerrainAnimateTree(v.vertex, v.color.a)
            #define CUTOUT
            #include "../legacy/LegacyCaster.cginc"
            ENDCG
        }
        Pass {
            Name "META"
            Tags { "LightMode" = "Meta" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../legacy/LegacyMeta.cginc"
            ENDCG
        }
    }
}
