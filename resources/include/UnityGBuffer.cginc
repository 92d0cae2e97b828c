// The layout of the deferred path's first three targets.
#ifndef UNITY_GBUFFER_INCLUDED
#define UNITY_GBUFFER_INCLUDED

// What the G-buffer knows of a surface.
struct UnityStandardData {
    half3 diffuseColor;
    half occlusion;
    half3 specularColor;
    half smoothness;
    float3 normalWorld;
};

void UnityStandardDataToGbuffer(UnityStandardData surface, out half4 diffuse, out half4 specular, out half4 normal) {
    diffuse = half4(surface.diffuseColor, surface.occlusion);
    specular = half4(surface.specularColor, surface.smoothness);
    normal = half4(0.5 + 0.5 * surface.normalWorld, 1);
}

UnityStandardData UnityStandardDataFromGbuffer(half4 diffuse, half4 specular, half4 normal) {
    UnityStandardData surface = {diffuse.rgb, diffuse.a, specular.rgb, specular.a, normalize(2 * normal.xyz - 1)};
    return surface;
}

// Scales one layer of a surface that is drawn in several additive passes.
void UnityStandardDataApplyWeightToGbuffer(inout half4 diffuse, inout half4 specular, inout half4 normal, half weight) {
    diffuse.rgb *= weight;
    specular *= weight;
    normal.rgb *= weight;
}

#endif
