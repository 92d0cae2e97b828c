// What a graph's shader starts from under URP: the pipeline's library, the scene, and the nodes' functions.
#ifndef GRAPH_UNIVERSAL_INCLUDED
#define GRAPH_UNIVERSAL_INCLUDED

// Only these passes can be told apart before their own code starts. The others count as the one that draws colour.
#include "Packages/com.unity.render-pipelines.universal/Editor/ShaderGraph/Includes/ShaderPass.hlsl"
#if defined(UNITY_PASS_SHADOWCASTER)
#define SHADERPASS SHADERPASS_SHADOWCASTER
#elif defined(UNITY_PASS_META)
#define SHADERPASS SHADERPASS_META
#elif defined(GRAPH_LIT)
#define SHADERPASS SHADERPASS_FORWARD
#elif defined(GRAPH_SPRITE)
#define SHADERPASS SHADERPASS_SPRITEFORWARD
#else
#define SHADERPASS SHADERPASS_UNLIT
#endif

// A full-screen pass may always read these.
#if defined(GRAPH_FULLSCREEN) && !defined(REQUIRE_DEPTH_TEXTURE)
#define REQUIRE_DEPTH_TEXTURE
#endif
#if defined(GRAPH_FULLSCREEN) && !defined(REQUIRE_NORMAL_TEXTURE)
#define REQUIRE_NORMAL_TEXTURE
#endif

#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Common.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Color.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Texture.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/ShaderGraphFunctions.hlsl"
#ifdef REQUIRE_NORMAL_TEXTURE
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareNormalsTexture.hlsl"
#endif

#define GRAPH_SCREEN_SIZE _ScaledScreenParams.xy

// The raw depth of the opaque objects, under REQUIRE_DEPTH_TEXTURE.
float GraphSceneDepth(float2 uv) { return SHADERGRAPH_SAMPLE_SCENE_DEPTH(uv); }

// The picture behind the transparent objects, under REQUIRE_OPAQUE_TEXTURE.
float3 GraphSceneColor(float2 uv) { return SHADERGRAPH_SAMPLE_SCENE_COLOR(uv); }

// The world normal of the opaque objects, under REQUIRE_NORMAL_TEXTURE.
float3 GraphSceneNormal(float2 uv) {
#ifdef REQUIRE_NORMAL_TEXTURE
    return SampleSceneNormals(uv);
#else
    return 0;
#endif
}

// The picture that a full-screen pass draws over, unfiltered. A macro, as the shader declares the texture later.
#ifdef GRAPH_FULLSCREEN
uint2 GraphPixelAt(float2 uv) { return (uint2)clamp(uv * GRAPH_SCREEN_SIZE, 0, GRAPH_SCREEN_SIZE - 1); }
#define GraphBlitSource(uv) LOAD_TEXTURE2D_X(_BlitTexture, GraphPixelAt(uv))
#else
float4 GraphBlitSource(float2 uv) { return float4(0, 0, 0, 1); }
#endif

// The light of the lightmap, or else of the probes.
float3 GraphBakedGI(float3 positionWS, float3 normalWS, float2 staticUV, float2 dynamicUV, bool applyScaling) {
#ifdef LIGHTMAP_ON
    return SampleLightmap(applyScaling ? staticUV * unity_LightmapST.xy + unity_LightmapST.zw : staticUV, normalWS);
#else
    return SampleSH(normalWS);
#endif
}

float3 GraphReflectionProbe(float3 viewDirection, float3 normal, float lod) {
    return SHADERGRAPH_REFLECTION_PROBE(viewDirection, normal, lod);
}

// How much of a point the fog hides: 0 without fog.
float GraphFogDensity(float3 positionOS) {
    float4 color;
    float density;
    SHADERGRAPH_FOG(positionOS, color, density);
    return density;
}

// The way that the main light travels.
float3 GraphMainLightDirection() { return -_MainLightPosition.xyz; }

// The corners of the renderer's box in the world. Unity tells them from 2022.2 on.
#if UNITY_VERSION >= 202220
float3 GraphBoundsMin() { return unity_RendererBounds_Min.xyz; }
float3 GraphBoundsMax() { return unity_RendererBounds_Max.xyz; }
#else
float3 GraphBoundsMin() { return TransformObjectToWorld(float3(0, 0, 0)); }
float3 GraphBoundsMax() { return GraphBoundsMin(); }
#endif

#include "Surface.hlsl"
#include "Nodes.hlsl"

#endif
