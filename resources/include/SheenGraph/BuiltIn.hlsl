// What a graph's shader starts from in the built-in pipeline: Unity's includes, the scene, and the nodes' functions.
#ifndef GRAPH_BUILTIN_INCLUDED
#define GRAPH_BUILTIN_INCLUDED

#define BUILTIN_TARGET_API 1

// A material's own keywords, under Allow Material Override.
#ifdef _BUILTIN_SURFACE_TYPE_TRANSPARENT
#define _SURFACE_TYPE_TRANSPARENT 1
#endif
#ifdef _BUILTIN_ALPHATEST_ON
#define _ALPHATEST_ON 1
#endif
#ifdef _BUILTIN_ALPHAPREMULTIPLY_ON
#define _ALPHAPREMULTIPLY_ON 1
#endif

#define SHADERPASS_FORWARD 0
#define SHADERPASS_FORWARD_ADD 1
#define SHADERPASS_DEFERRED 2
#define SHADERPASS_SHADOWCASTER 3
#define SHADERPASS_META 4
#define SHADERPASS_UNLIT 6
#if defined(UNITY_PASS_FORWARDADD)
#define SHADERPASS SHADERPASS_FORWARD_ADD
#elif defined(UNITY_PASS_DEFERRED)
#define SHADERPASS SHADERPASS_DEFERRED
#elif defined(UNITY_PASS_SHADOWCASTER)
#define SHADERPASS SHADERPASS_SHADOWCASTER
#elif defined(UNITY_PASS_META)
#define SHADERPASS SHADERPASS_META
#elif defined(GRAPH_LIT)
#define SHADERPASS SHADERPASS_FORWARD
#else
#define SHADERPASS SHADERPASS_UNLIT
#endif

// Unity's _SpecColor is renamed, as a property may have that name.
#define _SpecColor GraphLegacySpecColor
#include "UnityCG.cginc"
#include "Lighting.cginc"
#undef _SpecColor
#include "BuiltInNames.hlsl"

#define GRAPH_SCREEN_SIZE _ScreenParams.xy

// The raw depth of the opaque objects, under REQUIRE_DEPTH_TEXTURE.
#ifdef REQUIRE_DEPTH_TEXTURE
UNITY_DECLARE_DEPTH_TEXTURE(_CameraDepthTexture);
float GraphSceneDepth(float2 uv) { return SAMPLE_DEPTH_TEXTURE_LOD(_CameraDepthTexture, float4(uv, 0, 0)); }
#else
float GraphSceneDepth(float2 uv) { return 0; }
#endif

// This pipeline has none of these textures.
float3 GraphSceneColor(float2 uv) { return 0; }
float3 GraphSceneNormal(float2 uv) { return 0; }
float4 GraphBlitSource(float2 uv) { return float4(0, 0, 0, 1); }

// The light of the lightmap, or else of the probes.
float3 GraphBakedGI(float3 positionWS, float3 normalWS, float2 staticUV, float2 dynamicUV, bool applyScaling) {
#ifdef LIGHTMAP_ON
    float2 uv = applyScaling ? staticUV * unity_LightmapST.xy + unity_LightmapST.zw : staticUV;
    float3 light = DecodeLightmap(UNITY_SAMPLE_TEX2D(unity_Lightmap, uv));
#ifdef DIRLIGHTMAP_COMBINED
    float4 direction = UNITY_SAMPLE_TEX2D_SAMPLER(unity_LightmapInd, unity_Lightmap, uv);
    light = DecodeDirectionalLightmap(light, direction, normalWS);
#endif
    return light;
#else
    return max(ShadeSH9(float4(normalWS, 1)), 0);
#endif
}

float3 GraphReflectionProbe(float3 viewDirection, float3 normal, float lod) {
    float4 texel = UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, reflect(-viewDirection, normal), lod);
    return DecodeHDR(texel, unity_SpecCube0_HDR);
}

// How much of a point the fog hides: 0 without fog.
float GraphFogDensity(float3 positionOS) {
#if defined(FOG_LINEAR) || defined(FOG_EXP) || defined(FOG_EXP2)
    UNITY_CALC_FOG_FACTOR(UnityObjectToClipPos(positionOS).z);
    return 1 - saturate(unityFogFactor);
#else
    return 0;
#endif
}

// The way that the pass's light travels, if that is a directional one.
float3 GraphMainLightDirection() { return _WorldSpaceLightPos0.w == 0 ? -_WorldSpaceLightPos0.xyz : 0; }

// This pipeline does not tell the renderer's box, so it shrinks to the pivot.
float3 GraphBoundsMin() { return TransformObjectToWorld(float3(0, 0, 0)); }
float3 GraphBoundsMax() { return GraphBoundsMin(); }

#define SHADERGRAPH_SAMPLE_SCENE_DEPTH(uv) GraphSceneDepth(uv)
#define SHADERGRAPH_SAMPLE_SCENE_COLOR(uv) GraphSceneColor(uv)
#define SHADERGRAPH_BAKED_GI GraphBakedGI
#define SHADERGRAPH_REFLECTION_PROBE GraphReflectionProbe
#define SHADERGRAPH_OBJECT_POSITION UNITY_MATRIX_M._m03_m13_m23

#include "Surface.hlsl"
#include "Nodes.hlsl"

#endif
