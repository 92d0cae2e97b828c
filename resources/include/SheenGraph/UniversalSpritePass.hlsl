// Draws a sprite: in its own colour, under the 2D renderer's lights with GRAPH_SPRITE_LIGHTS, or into that renderer's
// normals with GRAPH_SPRITE_NORMALS.
#ifndef GRAPH_COLOR
#define GRAPH_COLOR
#endif
#include_with_pragmas "Varyings.hlsl"

#ifdef GRAPH_SPRITE_LIGHTS
#include "Packages/com.unity.render-pipelines.universal/Shaders/2D/Include/LightingUtility.hlsl"
#if USE_SHAPE_LIGHT_TYPE_0
SHAPE_LIGHT(0)
#endif
#if USE_SHAPE_LIGHT_TYPE_1
SHAPE_LIGHT(1)
#endif
#if USE_SHAPE_LIGHT_TYPE_2
SHAPE_LIGHT(2)
#endif
#if USE_SHAPE_LIGHT_TYPE_3
SHAPE_LIGHT(3)
#endif
#include "Packages/com.unity.render-pipelines.universal/Shaders/2D/Include/CombinedShapeLightShared.hlsl"
#endif

GraphVaryings vert(GraphAttributes a) {
    // Before 2023.1 the mesh has the renderer's flip and colour.
#if UNITY_VERSION >= 202310
    a.position.xy = unity_SpriteProps.xy < 0 ? -a.position.xy : a.position.xy;
    a.color *= unity_SpriteColor;
#endif
    return GraphRunVertex(a);
}

half4 frag(GRAPH_PIXEL_PARAM(v)) : SV_Target {
    GraphSurface o = GraphRunSurface(GRAPH_PIXEL_ARGS(v));
    half4 color = half4(o.baseColor, o.alpha);
#ifndef GRAPH_NO_TINT
    color *= v.color;
#endif
#if defined(GRAPH_SPRITE_NORMALS)
    color.rgb = 0.5 * o.normalWS + 0.5;
#elif defined(GRAPH_SPRITE_LIGHTS)
    float4 screenPosition = ComputeScreenPos(TransformWorldToHClip(v.positionWS));
    SurfaceData2D sprite;
    InputData2D place;
    InitializeSurfaceData(color.rgb, color.a, o.spriteMask, sprite);
    InitializeInputData(v.uv0.xy, screenPosition.xy / screenPosition.w, place);
    color = CombinedShapeLightShared(sprite, place);
#endif
    return color;
}
