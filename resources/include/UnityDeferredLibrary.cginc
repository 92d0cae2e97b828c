// For the passes that draw a light over the G-buffer: where a pixel's surface is, and how much light reaches it.
#ifndef UNITY_DEFERRED_LIBRARY_INCLUDED
#define UNITY_DEFERRED_LIBRARY_INCLUDED

#include "UnityCG.cginc"
#include "UnityShadowLibrary.cginc"

sampler2D_float _CameraDepthTexture;
// 1 when the light is drawn as a full-screen quad, whose normals are then the view rays.
float _LightAsQuad;
// The direction in which a directional light travels.
float4 _LightDir;
// (position, 1 / range squared).
float4 _LightPos;
float4 _LightColor;
float4 unity_LightmapFade;
float4x4 unity_WorldToLight;
// The falloff by squared distance.
sampler2D _LightTextureB0;
#if defined(POINT_COOKIE)
samplerCUBE _LightTexture0;
#else
sampler2D _LightTexture0;
#endif
#ifdef SHADOWS_SCREEN
sampler2D _ShadowMapTexture;
#endif
#ifdef SHADOWS_SHADOWMASK
sampler2D _CameraGBufferTexture4;
#endif

struct unity_v2f_deferred {
    float4 pos : SV_POSITION;
    float4 uv : TEXCOORD0;
    float3 ray : TEXCOORD1; // In the camera's own space, which looks down +Z.
};

// The vertex function for a light's volume or quad.
unity_v2f_deferred vert_deferred(float4 position : POSITION, float3 quadRay : NORMAL) {
    float4 clipPos = UnityObjectToClipPos(position);
    float3 view = UnityObjectToViewPos(position);
    unity_v2f_deferred result = {clipPos, ComputeScreenPos(clipPos), lerp(float3(-view.xy, view.z), quadRay, _LightAsQuad)};
    return result;
}

// Nothing is baked, so nothing occludes.
half UnityDeferredSampleShadowMask(float2 uv) {
    return 1;
}

// Unity 5's name for UnityComputeShadowFadeDistance.
float UnityDeferredComputeFadeDistance(float3 worldPos, float viewDepth) {
    return UnityComputeShadowFadeDistance(worldPos, viewDepth);
}

half UnityDeferredSampleRealtimeShadow(half fade, float3 worldPos, float2 uv) {
#if defined(SHADOWS_DEPTH) && defined(SPOT)
    return UnitySampleShadowmap(mul(unity_WorldToShadow[0], float4(worldPos, 1)));
#elif defined(SHADOWS_CUBE)
    return UnitySampleShadowmap(worldPos); // For a point light, callers pass the offset from it.
#elif defined(SHADOWS_SCREEN)
    return tex2D(_ShadowMapTexture, uv).r;
#else
    return 1;
#endif
}

// The light's faded shadow at a world position, or for a point light at an offset from it.
half UnityDeferredComputeShadow(float3 position, float fadeDistance, float2 uv) {
    half fade = UnityComputeShadowFade(fadeDistance);
    return UnityMixRealtimeAndBakedShadows(UnityDeferredSampleRealtimeShadow(fade, position, uv), 1, fade);
}

// The cookie is read at its sharpest: derivatives across a depth edge would pick a blurred level.
half SheenDeferredCookie(float3 worldPos) {
    float4 lightPos = mul(unity_WorldToLight, float4(worldPos, 1));
#if defined(SPOT)
    return (lightPos.w < 0) * tex2Dbias(_LightTexture0, float4(lightPos.xy / lightPos.w, 0, -8)).a;
#elif defined(POINT_COOKIE)
    return texCUBEbias(_LightTexture0, float4(lightPos.xyz, -8)).a;
#elif defined(DIRECTIONAL_COOKIE)
    return tex2Dbias(_LightTexture0, float4(lightPos.xy, 0, -8)).a;
#else
    return 1;
#endif
}

// Finds the surface behind a fragment of a light's volume, the direction to the light, and its attenuation there.
void UnityDeferredCalculateLightParams(unity_v2f_deferred input, out float3 worldPos, out float2 uv, out half3 lightDir,
                                       out float atten, out float fadeDistance) {
    uv = input.uv.xy / input.uv.w;
    float depth = _ProjectionParams.z * Linear01Depth(SAMPLE_DEPTH_TEXTURE(_CameraDepthTexture, uv));
    worldPos = mul(unity_CameraToWorld, float4(depth / input.ray.z * input.ray, 1)).xyz;
    fadeDistance = UnityComputeShadowFadeDistance(worldPos, depth);
    atten = SheenDeferredCookie(worldPos);

    float3 shadowPos = worldPos;
#ifdef USING_DIRECTIONAL_LIGHT
    lightDir = -_LightDir.xyz;
#else
    float3 offset = worldPos - _LightPos.xyz;
    lightDir = -normalize(offset);
    atten *= tex2D(_LightTextureB0, (float2)(dot(offset, offset) * _LightPos.w)).r;
#ifndef SPOT
    shadowPos = offset;
#endif
#endif
    atten *= UnityDeferredComputeShadow(shadowPos, fadeDistance, uv);
}

#endif
