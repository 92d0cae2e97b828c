// Tells the lightmapper the surface's colour and emission.
#include "UnityMetaPass.cginc"
#include_with_pragmas "Varyings.hlsl"

GraphVaryings vert(GraphAttributes a) {
    GraphVaryings v = GraphRunVertex(a);
    v.pos = UnityMetaVertexPosition(float4(a.position, 1), a.uv1.xy, a.uv2.xy, unity_LightmapST,
                                    unity_DynamicLightmapST);
    return v;
}

half4 frag(GRAPH_PIXEL_PARAM(v)) : SV_Target {
    GraphSurface o = GraphRunSurface(GRAPH_PIXEL_ARGS(v));
    UnityMetaInput meta = (UnityMetaInput)0;
    meta.Albedo = o.baseColor;
    meta.Emission = o.emission;
    return UnityMetaFragment(meta);
}
