// Reading the shadow maps of spot and point lights, filtering them, and fading shadows with distance.
#ifndef UNITY_BUILTIN_SHADOW_LIBRARY_INCLUDED
#define UNITY_BUILTIN_SHADOW_LIBRARY_INCLUDED

#include "UnityShaderVariables.cginc"

#define unityShadowCoord float
#define unityShadowCoord2 float2
#define unityShadowCoord3 float3
#define unityShadowCoord4 float4
#define unityShadowCoord4x4 float4x4

#if defined(SHADOWS_DEPTH) && defined(SPOT)
#define SHEEN_SPOT_SHADOWS
#define SHADOWMAPSAMPLER_DEFINED
#define SHADOWMAPSAMPLER_AND_TEXELSIZE_DEFINED
UNITY_DECLARE_SHADOWMAP(_ShadowMapTexture);
float4 _ShadowMapTexture_TexelSize;
#endif

// A shader that filters a shadow map of its own declares it and its size, then defines this name.
#ifdef SHADOWMAPSAMPLER_AND_TEXELSIZE_DEFINED

// The area to the left of x under a tent of unit area that reaches `radius` each way.
float2 SheenTentArea(float2 x, float radius) {
    float2 t = clamp(x / radius, -1, 1);
    return 0.5 + t - 0.5 * t * abs(t);
}

// Filters with a tent 2 * taps - 1 texels wide. One bilinear comparison weighs two texels along each axis.
half SheenTentShadow(float3 at, int taps) {
    float radius = taps - 0.5;
    float2 centre = at.xy * _ShadowMapTexture_TexelSize.zw;
    float2 first = floor(centre + 0.5) - taps;
    half lit = 0;
    for (int row = 0; row < taps; ++row) {
        for (int column = 0; column < taps; ++column) {
            float2 edge = first + 2 * float2(column, row);
            float2 end = SheenTentArea(edge + 2 - centre, radius);
            float2 both = end - SheenTentArea(edge - centre, radius);
            float2 second = end - SheenTentArea(edge + 1 - centre, radius);
            float3 tap = float3((edge + 0.5 + second / both) * _ShadowMapTexture_TexelSize.xy, at.z);
            lit += both.x * both.y * UNITY_SAMPLE_SHADOW(_ShadowMapTexture, tap);
        }
    }
    return lit;
}

half UnitySampleShadowmap_PCF3x3(float4 at, float3 depthBias) {
    return SheenTentShadow(at.xyz + float3(0, 0, depthBias.z), 2);
}

half UnitySampleShadowmap_PCF5x5(float4 at, float3 depthBias) {
    return SheenTentShadow(at.xyz + float3(0, 0, depthBias.z), 3);
}

half UnitySampleShadowmap_PCF7x7(float4 at, float3 depthBias) {
    return SheenTentShadow(at.xyz + float3(0, 0, depthBias.z), 4);
}

#define UnitySampleShadowmap_PCF3x3Tent UnitySampleShadowmap_PCF3x3
#define UnitySampleShadowmap_PCF5x5Tent UnitySampleShadowmap_PCF5x5
#define UnitySampleShadowmap_PCF7x7Tent UnitySampleShadowmap_PCF7x7

#endif

#ifdef SHEEN_SPOT_SHADOWS

// How much of a spot light reaches a point, given as mul(unity_WorldToShadow[0], worldPos).
fixed UnitySampleShadowmap(float4 at) {
#ifdef SHADOWS_SOFT
    half lit = SheenTentShadow(at.xyz / at.w, 2);
#else
    half lit = UNITY_SAMPLE_SHADOW_PROJ(_ShadowMapTexture, at);
#endif
    return lerp(_LightShadowData.x, 1, lit);
}

#elif defined(SHADOWS_CUBE)

UNITY_DECLARE_TEXCUBE_SHADOWMAP(_ShadowMapTexture);

half SheenCubeShadow(float3 direction, float depth) {
    return _ShadowMapTexture.SampleCmpLevelZero(sampler_ShadowMapTexture, direction, depth);
}

// How much of a point light reaches a point, given as its offset from the light.
half UnitySampleShadowmap(float3 offset) {
    // A face of the cube measures depth along its own axis.
    float3 extent = abs(offset);
    float along = max(1e-5, max(extent.x, max(extent.y, extent.z)) - _LightProjectionParams.z);
    float depth = _LightProjectionParams.y / (along * _LightProjectionParams.w) - _LightProjectionParams.x;
#ifdef SHADOWS_SOFT
    float2 corner = float2(1, -1) / 128; // The taps are the corners of a tetrahedron.
    half lit = 0.25 * (SheenCubeShadow(offset + corner.xxx, depth) + SheenCubeShadow(offset + corner.xyy, depth)
                     + SheenCubeShadow(offset + corner.yxy, depth) + SheenCubeShadow(offset + corner.yyx, depth));
#else
    half lit = SheenCubeShadow(offset, depth);
#endif
    return lerp(_LightShadowData.x, 1, lit);
}

#endif

// The distance that shadows fade with, for a world position at some view depth.
float UnityComputeShadowFadeDistance(float3 worldPos, float viewDepth) {
    return lerp(viewDepth, distance(unity_ShadowFadeCenterAndType.xyz, worldPos), unity_ShadowFadeCenterAndType.w);
}

// 0 near the camera, and 1 where shadows end.
half UnityComputeShadowFade(float fadeDistance) {
    return saturate(_LightShadowData.z * fadeDistance + _LightShadowData.w);
}

// Nothing is baked, so nothing occludes.
fixed UnitySampleBakedOcclusion(float2 lightmapUV, float3 worldPos) {
    return 1;
}

// Fades a shadow out.
half UnityMixRealtimeAndBakedShadows(half realtime, half baked, half fade) {
#if defined(SHADOWS_SCREEN) || defined(SHADOWS_DEPTH) || defined(SHADOWS_CUBE)
    return lerp(realtime, baked, fade);
#else
    return baked;
#endif
}

#endif
