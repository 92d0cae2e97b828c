// The scene's depth, colour, light and fog, under the names that Custom Function nodes use.
#ifndef UNITY_GRAPHFUNCTIONS_LW_INCLUDED
#define UNITY_GRAPHFUNCTIONS_LW_INCLUDED

#include "Lighting.hlsl"
#ifdef REQUIRE_DEPTH_TEXTURE
#include "DeclareDepthTexture.hlsl"
#endif
#ifdef REQUIRE_OPAQUE_TEXTURE
#include "DeclareOpaqueTexture.hlsl"
#endif
#ifdef REQUIRE_NORMAL_TEXTURE
#include "DeclareNormalsTexture.hlsl"
#endif

// The raw depth at a screen UV under REQUIRE_DEPTH_TEXTURE, else 0.
float shadergraph_LWSampleSceneDepth(float2 uv) {
#ifdef REQUIRE_DEPTH_TEXTURE
    return SampleSceneDepth(uv);
#else
    return 0;
#endif
}

// The opaque scene's colour at a screen UV under REQUIRE_OPAQUE_TEXTURE, else black.
float3 shadergraph_LWSampleSceneColor(float2 uv) {
#ifdef REQUIRE_OPAQUE_TEXTURE
    return SampleSceneColor(uv);
#else
    return 0;
#endif
}

// The world normal at a screen UV under REQUIRE_NORMAL_TEXTURE, else 0.
float3 shadergraph_LWSampleSceneNormals(float2 uv) {
#ifdef REQUIRE_NORMAL_TEXTURE
    return SampleSceneNormals(uv);
#else
    return 0;
#endif
}

// One mip level of the reflection probe, in the direction in which a surface mirrors the view.
float3 shadergraph_LWReflectionProbe(float3 toCamera, float3 normal, float level) {
    half4 texel = unity_SpecCube0.SampleLevel(samplerunity_SpecCube0, reflect(-toCamera, normal), level);
    return DecodeHDREnvironment(texel, unity_SpecCube0_HDR);
}

// The light of the lightmap, or else of the probes. Unless `scales`, the UV is already the lightmap's own.
float3 shadergraph_LWBakedGI(float3 positionWS, float3 normalWS, float2 uv, float2 dynamicUV, bool scales) {
#ifdef LIGHTMAP_ON
    return SampleLightmap(scales ? unity_LightmapST.zw + unity_LightmapST.xy * uv : uv, normalWS);
#else
    return SampleSH(normalWS);
#endif
}

// The same, as Unity 6 spells it.
float3 shadergraph_LWBakedGI(float3 positionWS, float3 normalWS, uint2 pixel, float2 uv, float2 dynamicUV,
                             bool scales) {
    return shadergraph_LWBakedGI(positionWS, normalWS, uv, dynamicUV, scales);
}

// The fog's colour, and how much of it covers a position in object space.
void shadergraph_LWFog(float3 positionOS, out float4 color, out float density) {
    color = unity_FogColor;
    real factor = InitializeInputDataFog(float4(TransformObjectToWorld(positionOS), 1), 0);
    density = IsFogEnabled() ? 1 - ComputeFogIntensity(factor) : 0;
}

// The raw depth at a screen UV under REQUIRE_DEPTH_TEXTURE, else 0.
#define SHADERGRAPH_SAMPLE_SCENE_DEPTH(uv) shadergraph_LWSampleSceneDepth(uv)
// The opaque scene's colour at a screen UV under REQUIRE_OPAQUE_TEXTURE, else black.
#define SHADERGRAPH_SAMPLE_SCENE_COLOR(uv) shadergraph_LWSampleSceneColor(uv)
#define SHADERGRAPH_SAMPLE_SCENE_NORMAL(uv) shadergraph_LWSampleSceneNormals(uv)
#define SHADERGRAPH_REFLECTION_PROBE(toCamera, normal, level) shadergraph_LWReflectionProbe(toCamera, normal, level)
#define SHADERGRAPH_BAKED_GI shadergraph_LWBakedGI
#define SHADERGRAPH_FOG(positionOS, color, density) shadergraph_LWFog(positionOS, color, density)
#define SHADERGRAPH_AMBIENT_SKY unity_AmbientSky
#define SHADERGRAPH_AMBIENT_EQUATOR unity_AmbientEquator
#define SHADERGRAPH_AMBIENT_GROUND unity_AmbientGround
#define SHADERGRAPH_MAIN_LIGHT_DIRECTION() (-_MainLightPosition.xyz)
#define SHADERGRAPH_RENDERER_BOUNDS_MIN unity_RendererBounds_Min.xyz
#define SHADERGRAPH_RENDERER_BOUNDS_MAX unity_RendererBounds_Max.xyz
#define SHADERGRAPH_OBJECT_POSITION UNITY_MATRIX_M._m03_m13_m23

#include "Packages/com.unity.shadergraph/ShaderGraphLibrary/Functions.hlsl"

#endif
