// Draws an element of a canvas: tinted by its vertices, cut by a Rect Mask 2D, and premultiplied.
#pragma multi_compile_local _ UNITY_UI_CLIP_RECT
#pragma multi_compile_local _ UNITY_UI_ALPHACLIP

#ifndef GRAPH_COLOR
#define GRAPH_COLOR
#endif
#define GRAPH_PASS_VARYINGS float2 positionInCanvas : TEXCOORD9;
#include_with_pragmas "Varyings.hlsl"

#ifdef UNITY_UI_CLIP_RECT
float4 _ClipRect;
#endif

GraphVaryings vert(GraphAttributes a) {
    GraphVaryings v = GraphRunVertex(a);
    v.positionInCanvas = a.position.xy;
    return v;
}

half4 frag(GRAPH_PIXEL_PARAM(v)) : SV_Target {
    GraphSurface o = GraphRunSurface(GRAPH_PIXEL_ARGS(v));
    half4 color = half4(o.baseColor + o.emission, o.alpha);
#ifndef GRAPH_NO_TINT
    color *= v.color;
#endif
#ifdef UNITY_UI_CLIP_RECT
    color.a *= all(v.positionInCanvas >= _ClipRect.xy) && all(v.positionInCanvas <= _ClipRect.zw);
#endif
#ifdef UNITY_UI_ALPHACLIP
    clip(color.a - 0.001);
#endif
    return half4(color.rgb * color.a, color.a);
}
