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

// The attenuated main light and the ambient light, without reflections.
UnityGI UnityGI_Base(UnityGIInput input, half occlusion, half3 worldNormal) {
    UnityGI gi = (UnityGI)0;
    gi.light = input.light;
    gi.light.color *= input.atten;
#if UNITY_SHOULD_SAMPLE_SH
    gi.indirect.diffuse = occlusion * ShadeSHPerPixel(worldNormal, input.ambient, input.worldPos);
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

// The deferred path adds reflections in a pass of their own.
#if defined(UNITY_PASS_DEFERRED) && UNITY_ENABLE_REFLECTION_BUFFERS
#define SHEEN_PASS_REFLECTS false
#else
#define SHEEN_PASS_REFLECTS true
#endif

// The light on a surface of some smoothness.
UnityGI UnityGlobalIllumination(UnityGIInput input, half occlusion, half smoothness, half3 worldNormal,
                                bool reflects = SHEEN_PASS_REFLECTS) {
    if (!reflects)
        return UnityGI_Base(input, occlusion, worldNormal);
    return UnityGlobalIllumination(input, occlusion, worldNormal,
                                   UnityGlossyEnvironmentSetup(smoothness, input.worldViewDir, worldNormal, 0));
}

#endif
