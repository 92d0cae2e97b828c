// Draws the object into the camera's depth texture.
#include_with_pragmas "Varyings.hlsl"

GraphVaryings vert(GraphAttributes a) { return GraphRunVertex(a); }

half4 frag(GRAPH_PIXEL_PARAM(v)) : SV_Target {
#ifdef _ALPHATEST_ON
    GraphRunSurface(GRAPH_PIXEL_ARGS(v));
#endif
    return v.pos.z;
}
