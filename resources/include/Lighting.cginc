// The Lambert and BlinnPhong lighting models of surface shaders, for every render path.
#ifndef LIGHTING_INCLUDED
#define LIGHTING_INCLUDED

#include "UnityPBSLighting.cginc"

#if UNITY_SHOULD_SAMPLE_SH || defined(LIGHTMAP_ON) || defined(DYNAMICLIGHTMAP_ON)
#define UNITY_LIGHT_FUNCTION_APPLY_INDIRECT
#endif

// What a surface function fills in for Lambert, BlinnPhong and most custom models.
struct SurfaceOutput {
    fixed3 Albedo;   // The diffuse colour.
    fixed3 Normal;   // In tangent space, if the surface function writes it.
    fixed3 Emission; // Light that the surface gives off.
    half Specular;   // The highlight's tightness in 0..1, for an exponent of up to 128.
    fixed Gloss;     // The highlight's strength.
    fixed Alpha;
};

#ifdef UNITY_CAN_COMPILE_TESSELLATION
// What a triangle's patch constant function returns.
struct UnityTessellationFactors {
    float edge[3] : SV_TessFactor;
    float inside : SV_InsideTessFactor;
};
#endif

half3 SheenAmbientTerm(SurfaceOutput s, UnityGI gi) {
#ifdef UNITY_LIGHT_FUNCTION_APPLY_INDIRECT
    return s.Albedo * gi.indirect.diffuse;
#else
    return 0;
#endif
}

// ---- Lambert

// A matte surface under one light.
fixed4 UnityLambertLight(SurfaceOutput s, UnityLight light) {
    return fixed4(max(0, dot(s.Normal, light.dir)) * light.color * s.Albedo, s.Alpha);
}

// The Lambert model: a matte surface.
fixed4 LightingLambert(SurfaceOutput s, UnityGI gi) {
    return UnityLambertLight(s, gi.light) + fixed4(SheenAmbientTerm(s, gi), 0);
}

void LightingLambert_GI(SurfaceOutput s, UnityGIInput input, inout UnityGI gi) {
    gi = UnityGI_Base(input, 1, s.Normal);
}

half4 LightingLambert_Deferred(SurfaceOutput s, UnityGI gi, out half4 diffuse, out half4 specular, out half4 normal) {
    UnityStandardData surface = {s.Albedo, 1, half3(0, 0, 0), 0, s.Normal};
    UnityStandardDataToGbuffer(surface, diffuse, specular, normal);
    return half4(s.Emission + SheenAmbientTerm(s, gi), 1);
}

fixed4 LightingLambert_PrePass(SurfaceOutput s, half4 light) {
    return fixed4(light.rgb * s.Albedo, s.Alpha);
}

// ---- BlinnPhong

// A matte surface with a highlight in _SpecColor, under one light.
fixed4 UnityBlinnPhongLight(SurfaceOutput s, half3 viewDir, UnityLight light) {
    float highlight = pow(max(0, dot(s.Normal, normalize(light.dir + viewDir))), 128 * s.Specular);
    return UnityLambertLight(s, light) + fixed4(highlight * s.Gloss * light.color * _SpecColor.rgb, 0);
}

// The BlinnPhong model: a matte surface with a highlight in _SpecColor.
fixed4 LightingBlinnPhong(SurfaceOutput s, half3 viewDir, UnityGI gi) {
    return UnityBlinnPhongLight(s, viewDir, gi.light) + fixed4(SheenAmbientTerm(s, gi), 0);
}

void LightingBlinnPhong_GI(SurfaceOutput s, UnityGIInput input, inout UnityGI gi) {
    gi = UnityGI_Base(input, 1, s.Normal);
}

half4 LightingBlinnPhong_Deferred(SurfaceOutput s, half3 viewDir, UnityGI gi, out half4 diffuse, out half4 specular,
                                  out half4 normal) {
    UnityStandardData surface = {s.Albedo, 1, s.Gloss / UNITY_PI * _SpecColor.rgb, s.Specular, s.Normal};
    UnityStandardDataToGbuffer(surface, diffuse, specular, normal);
    return half4(s.Emission + SheenAmbientTerm(s, gi), 1);
}

fixed4 LightingBlinnPhong_PrePass(SurfaceOutput s, half4 light) {
    return fixed4(light.rgb * (s.Albedo + light.a * s.Gloss * _SpecColor.rgb), s.Alpha);
}

#endif
