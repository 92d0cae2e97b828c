// Reading the shadow maps of spot and point lights, filtering them, and fading shadows with distance.
#ifndef UNITY_BUILTIN_SHADOW_LIBRARY_INCLUDED
#define UNITY_BUILTIN_SHADOW_LIBRARY_INCLUDED

#include "UnityShaderVariables.cginc"
#include "SheenProbeVolume.cginc"

#define unityShadowCoord float
#define unityShadowCoord2 float2
#define unityShadowCoord3 float3
#define unityShadowCoord4 float4
#define unityShadowCoord4x4 float4x4

#if defined(SHADOWS_DEPTH) && defined(SPOT)
#ifndef SHADOWMAPSAMPLER_DEFINED
#define SHADOWMAPSAMPLER_DEFINED
UNITY_DECLARE_SHADOWMAP(_ShadowMapTexture);
#endif
#define SHADOWMAPSAMPLER_AND_TEXELSIZE_DEFINED
float4 _ShadowMapTexture_TexelSize;
float4 _ShadowOffsets[4];
#endif

#include "SheenShadowFilters.cginc"

#if defined(SHADOWS_DEPTH) && defined(SPOT)

// How much of a spot light reaches a point, given as mul(unity_WorldToShadow[0], worldPos).
fixed UnitySampleShadowmap(float4 at) {
#ifdef SHADOWS_SOFT
    half lit = UnitySampleShadowmap_PCF3x3(at / at.w, 0);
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

// There are no shadow masks, so nothing occludes.
fixed UnitySampleBakedOcclusion(float2 lightmapUV, float3 worldPos) {
    return 1;
}

fixed4 UnityGetRawBakedOcclusions(float2 lightmapUV, float3 worldPos) {
    return 1;
}

// How much of four baked lights reaches a point in the object's volume of light probes.
half4 LPPV_SampleProbeOcclusion(float3 worldPos) {
    return SheenProbeVolumeBlock(worldPos, 3);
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
