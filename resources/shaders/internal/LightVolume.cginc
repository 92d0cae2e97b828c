// What the deferred and prepass paths share: a light's volume, and how much of the light reaches a pixel's surface.
// The light comes in the uniforms of ForwardAdd, so that all three paths agree.
#ifndef SHEEN_LIGHT_VOLUME_INCLUDED
#define SHEEN_LIGHT_VOLUME_INCLUDED

#include "Screen.cginc"
#include "UnityShadowLibrary.cginc"
#include "UnityLightingCommon.cginc"

float4x4 unity_WorldToLight;
#ifdef POINT_COOKIE
samplerCUBE _LightTexture0;
#else
sampler2D _LightTexture0;
#endif
#ifdef SHADOWS_SCREEN
Texture2D _ShadowMapTexture;
#endif

struct LitPoint {
    float3 toLight;
    float3 toCamera;
    float attenuation;
};

float4 PlaceVolume(float4 position : POSITION) : SV_POSITION {
#if defined(DIRECTIONAL) || defined(DIRECTIONAL_COOKIE)
    return CoverScreen(position);
#else
    return UnityObjectToClipPos(position);
#endif
}

// The curve of the forward path's falloff texture, by squared distance over squared range.
float Falloff(float share) {
    return saturate((1 - share) / 0.36) / (1 + 25 * share);
}

// Cookies are read at their sharpest: derivatives across a depth edge would pick a blurred level.
float FalloffAndCookie(float3 worldPos) {
    float4 at = mul(unity_WorldToLight, float4(worldPos, 1));
#if defined(DIRECTIONAL)
    return 1;
#elif defined(DIRECTIONAL_COOKIE)
    return tex2Dlod(_LightTexture0, float4(at.xy, 0, 0)).a;
#elif defined(SPOT)
    return at.z > 0 ? Falloff(dot(at.xyz, at.xyz)) * tex2Dlod(_LightTexture0, float4(at.xy / at.w + 0.5, 0, 0)).a : 0;
#elif defined(POINT_COOKIE)
    return Falloff(dot(at.xyz, at.xyz)) * texCUBElod(_LightTexture0, float4(at.xyz, 0)).a;
#else
    return Falloff(dot(at.xyz, at.xyz));
#endif
}

float Shadow(float4 pixel, float3 worldPos, float viewDepth) {
#if defined(SHADOWS_SCREEN)
    float lit = TexelAt(_ShadowMapTexture, pixel).r;
#elif defined(SHADOWS_DEPTH) && defined(SPOT)
    float lit = UnitySampleShadowmap(mul(unity_WorldToShadow[0], float4(worldPos, 1)));
#elif defined(SHADOWS_CUBE)
    float lit = UnitySampleShadowmap(worldPos - _WorldSpaceLightPos0.xyz);
#else
    float lit = 1;
#endif
    return lerp(lit, 1, UnityComputeShadowFade(UnityComputeShadowFadeDistance(worldPos, viewDepth)));
}

LitPoint LitPointAt(float4 pixel) {
    float3 view = ViewPositionAt(pixel);
    float3 worldPos = WorldPositionOf(view);
    LitPoint lit;
    lit.attenuation = FalloffAndCookie(worldPos) * Shadow(pixel, worldPos, -view.z);
    lit.toLight = normalize(_WorldSpaceLightPos0.xyz - worldPos * _WorldSpaceLightPos0.w);
    lit.toCamera = normalize(_WorldSpaceCameraPos - worldPos);
    return lit;
}

// Without HDR a light buffer holds 2^-light, and lights are multiplied into it.
float4 EncodeLight(float4 light) {
#ifdef UNITY_HDR_ON
    return light;
#else
    return exp2(-light);
#endif
}

#endif
