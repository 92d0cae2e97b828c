// URP's lighting: the lights, their shadows, indirect light, and the physically based and Blinn-Phong models.
#ifndef UNIVERSAL_LIGHTING_INCLUDED
#define UNIVERSAL_LIGHTING_INCLUDED

#include "Core.hlsl"
#include "GlobalIllumination.hlsl"
#include "Debug/Debugging3D.hlsl"
#include "DBuffer.hlsl"

#ifdef LIGHTMAP_ON
// Declares a member in TEXCOORDn: the lightmap's UV under LIGHTMAP_ON, and else the vertex's ambient light.
#define DECLARE_LIGHTMAP_OR_SH(lightmapUV, vertexSH, index) float2 lightmapUV : TEXCOORD##index
// Under LIGHTMAP_ON, sets the lightmap's UV from the mesh's second one and unity_LightmapST.
#define OUTPUT_LIGHTMAP_UV(uv, scaleAndOffset, result) result.xy = uv.xy * scaleAndOffset.xy + scaleAndOffset.zw;
// Without LIGHTMAP_ON, sets the vertex's share of the ambient light.
#define OUTPUT_SH(normalWS, result)
// Unity 6's form of OUTPUT_SH.
#define OUTPUT_SH4(positionWS, normalWS, toCamera, ...)
#else
// Declares a member in TEXCOORDn: the lightmap's UV under LIGHTMAP_ON, and else the vertex's ambient light.
#define DECLARE_LIGHTMAP_OR_SH(lightmapUV, vertexSH, index) half3 vertexSH : TEXCOORD##index
// Under LIGHTMAP_ON, sets the lightmap's UV from the mesh's second one and unity_LightmapST.
#define OUTPUT_LIGHTMAP_UV(uv, scaleAndOffset, result)
// Without LIGHTMAP_ON, sets the vertex's share of the ambient light.
#define OUTPUT_SH(normalWS, result) result.xyz = SampleSHVertex(normalWS)
// Unity 6's form of OUTPUT_SH.
#define OUTPUT_SH4(positionWS, normalWS, toCamera, result, ...) OUTPUT_SH(normalWS, result)
#endif

// The light that a matt surface gets: its colour times dot(N, L).
half3 LightingLambert(half3 lightColor, half3 toLight, half3 normal) {
    return saturate(dot(normal, toLight)) * lightColor;
}

// A Blinn-Phong highlight. The exponent is exp2(10 * smoothness + 1) in URP's own shaders.
half3 LightingSpecular(half3 lightColor, half3 toLight, half3 normal, half3 toCamera, half4 specular, half exponent) {
    float facing = saturate(dot(SafeNormalize(float3(toLight) + toCamera), normal));
    return pow(facing, exponent) * specular.rgb * lightColor;
}

// What a surface and its clear coat send to the camera from one light.
half3 LightingPhysicallyBased(BRDFData base, BRDFData coat, half3 lightColor, half3 toLight, float attenuation,
                              half3 normalWS, half3 toCamera, half coatMask, bool isHighlightOff) {
    half3 response = DirectBDRF(base, normalWS, toLight, toCamera, isHighlightOff);
#if defined(_CLEARCOAT) || defined(_CLEARCOATMAP)
    if (!isHighlightOff) {
        response *= 1 - SheenCoatCover(coatMask, SheenFresnel(normalWS, toCamera));
        response += coatMask * kDielectricSpec.r * DirectBRDFSpecular(coat, normalWS, toLight, toCamera);
    }
#endif
    return response * LightingLambert(attenuation * lightColor, toLight, normalWS);
}

// What a surface and its clear coat send to the camera from one light.
half3 LightingPhysicallyBased(BRDFData base, BRDFData coat, Light light, half3 normalWS, half3 toCamera, half coatMask,
                              bool isHighlightOff) {
    return LightingPhysicallyBased(base, coat, light.color, light.direction,
                                   light.distanceAttenuation * light.shadowAttenuation, normalWS, toCamera, coatMask,
                                   isHighlightOff);
}

// What a surface sends to the camera from one light.
half3 LightingPhysicallyBased(BRDFData brdf, Light light, half3 normalWS, half3 toCamera,
                              bool isHighlightOff = SHEEN_HIGHLIGHTS_OFF) {
    return LightingPhysicallyBased(brdf, brdf, light, normalWS, toCamera, 0, isHighlightOff);
}

// What a surface sends to the camera from one light.
half3 LightingPhysicallyBased(BRDFData brdf, half3 lightColor, half3 toLight, float attenuation, half3 normalWS,
                              half3 toCamera, bool isHighlightOff = SHEEN_HIGHLIGHTS_OFF) {
    return LightingPhysicallyBased(brdf, brdf, lightColor, toLight, attenuation, normalWS, toCamera, 0, isHighlightOff);
}

// Under _ADDITIONAL_LIGHTS_VERTEX, the additional lights' diffuse light at a vertex. Else black.
half3 VertexLighting(float3 positionWS, half3 normalWS) {
    half3 sum = 0;
#ifdef _ADDITIONAL_LIGHTS_VERTEX
    for (int index = 0; index < GetAdditionalLightsCount(); ++index) {
        Light light = GetAdditionalPerObjectLight(index, positionWS);
        sum += LightingLambert(light.distanceAttenuation * light.color, light.direction, normalWS);
    }
#endif
    return sum;
}

// What a surface sends to the camera from one light, by Lambert and, under _SPECULAR_COLOR, Blinn-Phong.
half3 CalculateBlinnPhong(Light light, InputData inputData, SurfaceData surface) {
    half3 arriving = light.distanceAttenuation * light.shadowAttenuation * light.color;
    half3 color = surface.albedo * LightingLambert(arriving, light.direction, inputData.normalWS);
#ifdef _ALPHAPREMULTIPLY_ON
    color *= surface.alpha;
#endif
#if defined(_SPECGLOSSMAP) || defined(_SPECULAR_COLOR)
    color += LightingSpecular(arriving, light.direction, inputData.normalWS, inputData.viewDirectionWS,
                              half4(surface.specular, 1), exp2(1 + 10 * surface.smoothness));
#endif
    return color;
}

// A pixel's light, by where it comes from.
struct LightingData {
    half3 giColor;               // Baked light and reflections.
    half3 mainLightColor;        // From the main light.
    half3 additionalLightsColor; // From the additional lights, for each pixel.
    half3 vertexLightingColor;   // From the additional lights, for each vertex.
    half3 emissionColor;         // The surface's own.
};

// A LightingData that holds the baked light and the emission so far.
LightingData CreateLightingData(InputData inputData, SurfaceData surface) {
    LightingData lighting = (LightingData)0;
    lighting.giColor = inputData.bakedGI;
    lighting.emissionColor = surface.emission;
    return lighting;
}

// The sum of a pixel's light times an albedo, plus its emission.
half3 CalculateLightingColor(LightingData lighting, half3 albedo) {
    return lighting.emissionColor + albedo * (lighting.giColor + lighting.mainLightColor +
                                              lighting.additionalLightsColor + lighting.vertexLightingColor);
}

// The sum of a pixel's light, with an alpha.
half4 CalculateFinalColor(LightingData lighting, half alpha) {
    return half4(CalculateLightingColor(lighting, 1), alpha);
}

// The sum of a pixel's light times an albedo, in the fog at a view-space z.
half4 CalculateFinalColor(LightingData lighting, half3 albedo, half alpha, float viewZ) {
    return half4(MixFog(CalculateLightingColor(lighting, albedo), SheenFogFactorAt(viewZ)), alpha);
}

// How many additional lights are worked out for each pixel, the directional ones of Forward+ among them.
int SheenPixelLightCount() {
#ifdef _ADDITIONAL_LIGHTS
    return USE_FORWARD_PLUS ? SheenLightCount(unity_LightData.y) : GetAdditionalLightsCount();
#else
    return 0;
#endif
}

// On Forward+ a large object may have hundreds of lights, of which few reach any one pixel.
bool SheenIsOutOfRange(int index, float3 positionWS) {
    float3 offset = _AdditionalLightsPosition[index].xyz - positionWS;
    return USE_FORWARD_PLUS && dot(offset, offset) * _AdditionalLightsAttenuation[index].x >= 1;
}

half3 SheenVertexLight(InputData inputData) {
#ifdef _ADDITIONAL_LIGHTS_VERTEX
    return inputData.vertexLighting;
#else
    return 0;
#endif
}

// The colour of a pixel as the Lit shader lights it: all lights, shadows, baked light and reflections, but no fog.
half4 UniversalFragmentPBR(InputData inputData, SurfaceData surface) {
    BRDFData base;
    InitializeBRDFData(surface, base);
    BRDFData coat = CreateClearCoatBRDFData(surface, base);
    half3 normal = inputData.normalWS, toCamera = inputData.viewDirectionWS;

    Light light = GetMainLight(inputData.shadowCoord, inputData.positionWS, 1);
    MixRealtimeAndBakedGI(light, normal, inputData.bakedGI);
    half3 color = surface.emission + base.diffuse * SheenVertexLight(inputData) +
                  GlobalIllumination(base, coat, surface.clearCoatMask, inputData.bakedGI, min(surface.occlusion, 1),
                                     inputData.positionWS, normal, toCamera);
    color += LightingPhysicallyBased(base, coat, light, normal, toCamera, surface.clearCoatMask, SHEEN_HIGHLIGHTS_OFF);
#ifdef _ADDITIONAL_LIGHTS
    for (int index = 0; index < SheenPixelLightCount(); ++index) {
        if (SheenIsOutOfRange(index, inputData.positionWS))
            continue;
        light = GetAdditionalLight(index, inputData.positionWS, 1);
        color += LightingPhysicallyBased(base, coat, light, normal, toCamera, surface.clearCoatMask,
                                         SHEEN_HIGHLIGHTS_OFF);
    }
#endif
    return half4(min(color, REAL_MAX), surface.alpha);
}

// The colour of a pixel as the Simple Lit shader lights it: all lights, shadows and baked light, but no fog.
half4 UniversalFragmentBlinnPhong(InputData inputData, SurfaceData surface) {
    Light light = GetMainLight(inputData.shadowCoord, inputData.positionWS, 1);
    MixRealtimeAndBakedGI(light, inputData.normalWS, inputData.bakedGI);
    half3 color = surface.emission + surface.albedo * (inputData.bakedGI + SheenVertexLight(inputData)) +
                  CalculateBlinnPhong(light, inputData, surface);
#ifdef _ADDITIONAL_LIGHTS
    for (int index = 0; index < SheenPixelLightCount(); ++index) {
        if (!SheenIsOutOfRange(index, inputData.positionWS))
            color += CalculateBlinnPhong(GetAdditionalLight(index, inputData.positionWS, 1), inputData, surface);
    }
#endif
    return half4(color, surface.alpha);
}

// The colour of a pixel as the Baked Lit shader lights it: baked light only. Its fogCoord is the view-space z.
half4 UniversalFragmentBakedLit(InputData inputData, SurfaceData surface) {
    return CalculateFinalColor(CreateLightingData(inputData, surface), surface.albedo, surface.alpha,
                               inputData.fogCoord);
}

// The colour of a pixel as the Lit shader lights it, from the members of a SurfaceData.
half4 UniversalFragmentPBR(InputData inputData, half3 albedo, half metallic, half3 specular, half smoothness,
                           half occlusion, half3 emission, half alpha) {
    SurfaceData surface = {albedo, specular, metallic, smoothness, half3(0, 0, 1), emission, occlusion, alpha, 0, 1};
    return UniversalFragmentPBR(inputData, surface);
}

// The colour of a pixel as the Simple Lit shader lights it, from the members of a SurfaceData.
half4 UniversalFragmentBlinnPhong(InputData inputData, half3 albedo, half4 specular, half smoothness, half3 emission,
                                  half alpha, half3 normalTS) {
    SurfaceData surface = {albedo, specular.rgb, 0, smoothness, normalTS, emission, 1, alpha, 0, 1};
    return UniversalFragmentBlinnPhong(inputData, surface);
}

// The form of URP 7 to 11, which takes the highlight's exponent rather than a smoothness.
half4 UniversalFragmentBlinnPhong(InputData inputData, half3 albedo, half4 specular, half exponent, half3 emission,
                                  half alpha) {
    half smoothness = (log2(max(exponent, HALF_MIN)) - 1) / 10;
    return UniversalFragmentBlinnPhong(inputData, albedo, specular, smoothness, emission, alpha, half3(0, 0, 1));
}

// The colour of a pixel as the Baked Lit shader lights it, from the members of a SurfaceData.
half4 UniversalFragmentBakedLit(InputData inputData, half3 albedo, half alpha, half3 normalTS) {
    return CalculateFinalColor(CreateLightingData(inputData, (SurfaceData)0), albedo, alpha, inputData.fogCoord);
}

// What LWRP calls UniversalFragmentPBR.
#define LightweightFragmentPBR UniversalFragmentPBR
// What LWRP calls UniversalFragmentBlinnPhong.
#define LightweightFragmentBlinnPhong UniversalFragmentBlinnPhong

#endif
