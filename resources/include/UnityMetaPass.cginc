// For Meta passes, which tell a lightmapper about a surface.
#ifndef UNITY_META_PASS_INCLUDED
#define UNITY_META_PASS_INCLUDED

#include "UnityCG.cginc"

bool4 unity_MetaVertexControl;   // Which lightmap is baked: x the static one, y the dynamic one.
bool4 unity_MetaFragmentControl; // What is wanted: x the albedo, y the emission.
float unity_OneOverOutputBoost, unity_MaxOutputValue, unity_UseLinearSpace;
int unity_VisualizationMode;

struct UnityMetaInput {
    half3 Albedo;
    half3 Emission;
    half3 SpecularColor;
#ifdef EDITOR_VISUALIZATION
    float2 VizUV;
    float4 LightCoord;
#endif
};

// What a Meta pass needs to take part in the debugging views of Unity's editor.
#ifdef EDITOR_VISUALIZATION
#define EDITORVIZ_PBR_VALIDATION_ALBEDO 0
#define EDITORVIZ_PBR_VALIDATION_METALSPECULAR 1
#define EDITORVIZ_TEXTURE 2
#define EDITORVIZ_SHOWLIGHTMASK 3
#define PBR_VALIDATION_ALBEDO 0
#define PBR_VALIDATION_METALSPECULAR 1

sampler2D unity_EditorViz_Texture, unity_EditorViz_LightTexture, unity_EditorViz_LightTextureB;
half4 unity_EditorViz_Texture_ST, unity_EditorViz_Decode_HDR, unity_EditorViz_ColorMul, unity_EditorViz_ColorAdd;
half unity_EditorViz_Exposure;
int unity_EditorViz_UVIndex;
bool unity_EditorViz_ConvertToLinearSpace;
float4x4 unity_EditorViz_WorldToLight;
#define unity_EditorViz_ChannelSelect unity_EditorViz_ColorMul
#define unity_EditorViz_Color unity_EditorViz_ColorAdd
#define unity_EditorViz_LightType unity_EditorViz_UVIndex
#endif

// One of three UV sets, tiled and offset.
float2 UnityMetaVizUV(int index, float2 uv0, float2 uv1, float2 uv2, float4 scaleAndOffset) {
    return scaleAndOffset.xy * (index == 0 ? uv0 : index == 1 ? uv1 : uv2) + scaleAndOffset.zw;
}

// Lays a vertex out at its place in the lightmap.
float4 UnityMetaVertexPosition(float4 position, float2 staticUV, float2 dynamicUV, float4 staticST, float4 dynamicST) {
    float2 uv = unity_MetaVertexControl.y ? dynamicUV * dynamicST.xy + dynamicST.zw : staticUV * staticST.xy + staticST.zw;
    return UnityWorldToClipPos(float3(uv, 0));
}

// What a Meta pass returns: the albedo, or the emission in linear colour, whichever is being baked.
half4 UnityMetaFragment(UnityMetaInput surface) {
    if (unity_MetaFragmentControl.y)
        return half4(unity_UseLinearSpace ? surface.Emission : GammaToLinearSpace(surface.Emission), 1);
    return half4(clamp(surface.Albedo, 0, unity_MaxOutputValue), 1);
}

#endif
