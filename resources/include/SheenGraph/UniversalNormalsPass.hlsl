// Draws the object into the camera's normals texture.
#include_with_pragmas "Varyings.hlsl"

GraphVaryings vert(GraphAttributes a) { return GraphRunVertex(a); }

half4 frag(GRAPH_PIXEL_PARAM(v)) : SV_Target {
#if defined(GRAPH_LIT) || defined(_ALPHATEST_ON)
    return half4(GraphRunSurface(GRAPH_PIXEL_ARGS(v)).normalWS, 0);
#else
    return half4(normalize(v.normalWS), 0);
#endif
}
