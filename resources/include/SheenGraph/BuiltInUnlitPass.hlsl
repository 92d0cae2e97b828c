// Draws the base colour as it is. Fog and baked light are there for the shader to read, and are not applied.
#pragma multi_compile_fwdbase noshadow novertexlight
#pragma multi_compile_fog
#include_with_pragmas "Varyings.hlsl"

GraphVaryings vert(GraphAttributes a) { return GraphRunVertex(a); }

half4 frag(GRAPH_PIXEL_PARAM(v)) : SV_Target {
    GraphSurface o = GraphRunSurface(GRAPH_PIXEL_ARGS(v));
#ifdef _ALPHAPREMULTIPLY_ON
    o.baseColor *= o.alpha;
#endif
    return half4(o.baseColor, o.alpha);
}
