// Gathers the main light, ambient light and reflections into a UnityGI.
#ifndef UNITY_GLOBAL_ILLUMINATION_INCLUDED
#define UNITY_GLOBAL_ILLUMINATION_INCLUDED

#include "UnityImageBasedLighting.cginc"
#include "UnityStandardUtils.cginc"
#include "UnityShadowLibrary.cginc"

void ResetUnityLight(out UnityLight light) {
    light = (UnityLight)0;
    light.dir.y = 1; // A zero direction would give NaN.
}

void ResetUnityGI(out UnityGI gi) {
    gi = (UnityGI)0;
    ResetUnityLight(gi.light);
}

// The attenuated main light and the ambient or baked light, without reflections.
UnityGI UnityGI_Base(UnityGIInput input, half occlusion, half3 worldNormal) {
    UnityGI gi = (UnityGI)0;
    gi.light = input.light;
    gi.light.color *= input.atten;
#if UNITY_SHOULD_SAMPLE_SH
    gi.indirect.diffuse = occlusion * ShadeSHPerPixel(worldNormal, input.ambient, input.worldPos);
#endif
#ifdef LIGHTMAP_ON
    half3 baked = DecodeLightmap(UNITY_SAMPLE_TEX2D(unity_Lightmap, input.lightmapUV.xy));
#ifdef DIRLIGHTMAP_COMBINED
    half4 direction = UNITY_SAMPLE_TEX2D_SAMPLER(unity_LightmapInd, unity_Lightmap, input.lightmapUV.xy);
    baked = DecodeDirectionalLightmap(baked, direction, worldNormal);
#endif
    gi.indirect.diffuse += occlusion * baked;
#endif
    return gi;
}

// What the surface reflects of the object's probe.
half3 UnityGI_IndirectSpecular(UnityGIInput input, half occlusion, Unity_GlossyEnvironmentData lookup) {
#ifdef _GLOSSYREFLECTIONS_OFF
    return occlusion * unity_IndirectSpecColor.rgb;
#else
#ifdef UNITY_SPECCUBE_BOX_PROJECTION
    lookup.reflUVW = BoxProjectedCubemapDirection(lookup.reflUVW, input.worldPos, input.probePosition[0],
                                                  input.boxMin[0], input.boxMax[0]);
#endif
    return occlusion * Unity_GlossyEnvironment(UNITY_PASS_TEXCUBE(unity_SpecCube0), input.probeHDR[0], lookup);
#endif
}

half3 UnityGI_IndirectSpecular(UnityGIInput input, half occlusion, half3 normal, Unity_GlossyEnvironmentData lookup) {
    return UnityGI_IndirectSpecular(input, occlusion, lookup);
}

// The light on a matte surface.
UnityGI UnityGlobalIllumination(UnityGIInput input, half occlusion, half3 worldNormal) {
    return UnityGI_Base(input, occlusion, worldNormal);
}

// The light on a glossy surface, reflections included.
UnityGI UnityGlobalIllumination(UnityGIInput input, half occlusion, half3 worldNormal,
                                Unity_GlossyEnvironmentData lookup) {
    UnityGI gi = UnityGI_Base(input, occlusion, worldNormal);
    gi.indirect.specular = UnityGI_IndirectSpecular(input, occlusion, lookup);
    return gi;
}

// The light on a surface of some smoothness, with or without reflections.
UnityGI UnityGlobalIllumination(UnityGIInput input, half occlusion, half smoothness, half3 worldNormal, bool reflects) {
    if (!reflects)
        return UnityGI_Base(input, occlusion, worldNormal);
    return UnityGlobalIllumination(input, occlusion, worldNormal,
                                   UnityGlossyEnvironmentSetup(smoothness, input.worldViewDir, worldNormal, 0));
}

// The light on a surface of some smoothness. The deferred path adds reflections in a pass of their own.
UnityGI UnityGlobalIllumination(UnityGIInput input, half occlusion, half smoothness, half3 worldNormal) {
#if defined(UNITY_PASS_DEFERRED) && UNITY_ENABLE_REFLECTION_BUFFERS
    return UnityGI_Base(input, occlusion, worldNormal);
#else
    return UnityGlobalIllumination(input, occlusion, smoothness, worldNormal, true);
#endif
}

// ---- Baked light

// Splits a lightmap's texel into a light from its dominant direction and the rest, which is returned.
half3 DecodeDirectionalSpecularLightmap(half3 baked, half4 directionTexel, half3 worldNormal, bool isRealtime,
                                        fixed4 normalTexel, out UnityLight light) {
    half3 towards = 2 * directionTexel.xyz - 1;
    half focus = max(length(towards), 0.001);
    light = (UnityLight)0;
    light.dir = towards / focus;
    light.color = focus * baked;
    return (baked - light.color) * DotClamped(worldNormal, light.dir);
}

// Darkens baked light where a moving object shades the main light, but not below unity_ShadowColor.
half3 SubtractMainLightWithRealtimeAttenuationFromLightmap(half3 baked, half atten, half4 texel, half3 worldNormal) {
    half3 blocked = (1 - atten) * DotClamped(worldNormal, _WorldSpaceLightPos0.xyz) * _LightColor0.rgb;
    return min(baked, lerp(max(baked - blocked, unity_ShadowColor.rgb), baked, _LightShadowData.x));
}

#endif
