// For Meta passes, which tell a lightmapper about a surface. They compile here, and are never drawn.
#ifndef UNITY_META_PASS_INCLUDED
#define UNITY_META_PASS_INCLUDED

#include "UnityCG.cginc"

bool4 unity_MetaVertexControl;   // Which lightmap is baked: x the static one, y the dynamic one.
bool4 unity_MetaFragmentControl; // What is wanted: x the albedo, y the emission.

struct UnityMetaInput {
    half3 Albedo;
    half3 Emission;
    half3 SpecularColor;
};

// Lays a vertex out at its place in the lightmap.
float4 UnityMetaVertexPosition(float4 position, float2 staticUV, float2 dynamicUV, float4 staticST, float4 dynamicST) {
    float2 uv = unity_MetaVertexControl.y ? dynamicUV * dynamicST.xy + dynamicST.zw : staticUV * staticST.xy + staticST.zw;
    return UnityWorldToClipPos(float3(uv, 0));
}

half4 UnityMetaFragment(UnityMetaInput surface) {
    return half4(unity_MetaFragmentControl.y ? surface.Emission : surface.Albedo, 1);
}

#endif
