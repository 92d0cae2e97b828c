// The Lambert and BlinnPhong lighting models of surface shaders, for every render path.
#ifndef LIGHTING_INCLUDED
#define LIGHTING_INCLUDED

#include "UnityLightingCommon.cginc"
#include "UnityGBuffer.cginc"
#include "UnityGlobalIllumination.cginc"

#define UNITY_LIGHT_FUNCTION_APPLY_INDIRECT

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

// ---- Lambert

// A matte surface under one light.
fixed4 UnityLambertLight(SurfaceOutput s, UnityLight light) {
    return fixed4(max(0, dot(s.Normal, light.dir)) * light.color * s.Albedo, s.Alpha);
}

// The Lambert model: a matte surface.
fixed4 LightingLambert(SurfaceOutput s, UnityGI gi) {
    return UnityLambertLight(s, gi.light) + fixed4(s.Albedo * gi.indirect.diffuse, 0);
}

void LightingLambert_GI(SurfaceOutput s, UnityGIInput input, inout UnityGI gi) {
    gi = UnityGI_Base(input, 1, s.Normal);
}

half4 LightingLambert_Deferred(SurfaceOutput s, UnityGI gi, out half4 diffuse, out half4 specular, out half4 normal) {
    UnityStandardData surface = {s.Albedo, 1, half3(0, 0, 0), 0, s.Normal};
    UnityStandardDataToGbuffer(surface, diffuse, specular, normal);
    return half4(s.Emission + s.Albedo * gi.indirect.diffuse, 1);
}

fixed4 LightingLambert_PrePass(SurfaceOutput s, half4 light) {
    return fixed4(light.rgb * s.Albedo, s.Alpha);
}

// ---- BlinnPhong

// A matte surface with a highlight in _SpecColor, under one light.
fixed4 UnityBlinnPhongLight(SurfaceOutput s, half3 viewDir, UnityLight light) {
    float3 halfway = light.dir + viewDir;
    float highlight = pow(max(0, dot(s.Normal, normalize(halfway))), 128 * s.Specular);
    return UnityLambertLight(s, light) + fixed4(highlight * s.Gloss * light.color * _SpecColor.rgb, 0);
}

// The BlinnPhong model: a matte surface with a highlight in _SpecColor.
fixed4 LightingBlinnPhong(SurfaceOutput s, half3 viewDir, UnityGI gi) {
    return UnityBlinnPhongLight(s, viewDir, gi.light) + fixed4(s.Albedo * gi.indirect.diffuse, 0);
}

void LightingBlinnPhong_GI(SurfaceOutput s, UnityGIInput input, inout UnityGI gi) {
    gi = UnityGI_Base(input, 1, s.Normal);
}

half4 LightingBlinnPhong_Deferred(SurfaceOutput s, half3 viewDir, UnityGI gi, out half4 diffuse, out half4 specular,
                                  out half4 normal) {
    UnityStandardData surface = {s.Albedo, 1, s.Gloss / UNITY_PI * _SpecColor.rgb, s.Specular, s.Normal};
    UnityStandardDataToGbuffer(surface, diffuse, specular, normal);
    return half4(s.Emission + s.Albedo * gi.indirect.diffuse, 1);
}

fixed4 LightingBlinnPhong_PrePass(SurfaceOutput s, half4 light) {
    return fixed4(light.rgb * (s.Albedo + light.a * s.Gloss * _SpecColor.rgb), s.Alpha);
}

// ---- Unity 4's directional lightmaps

// Declares unity_DirBasis: three perpendicular directions that lean equally from the normal.
#define UNITY_DIRBASIS const half3x3 unity_DirBasis = half3x3(half3(2, 0, sqrt(2.0)), half3(-1, sqrt(3.0), sqrt(2.0)), \
                                                              half3(-1, -sqrt(3.0), sqrt(2.0))) / sqrt(6.0);

// Such lightmaps are gone, so every direction has the same light.
half3 DirLightmapDiffuse(half3x3 basis, fixed4 texel, fixed4 scaleTexel, half3 normal, bool isBumped, out half3 scales) {
    scales = 1;
    return DecodeLightmap(texel);
}

#endif
