// Draws the object into a shadow map, or into the camera's depth texture.
#pragma multi_compile_shadowcaster
#include_with_pragmas "Varyings.hlsl"

GraphVaryings vert(GraphAttributes a) {
    GraphVaryings v = GraphRunVertex(a);
    float4 positionOS = float4(TransformWorldToObject(v.positionWS), 1);
    float3 normalOS = TransformWorldToObjectNormal(v.normalWS);
    v.pos = UnityApplyLinearShadowBias(UnityClipSpaceShadowCasterPos(positionOS, normalOS));
    return v;
}

half4 frag(GRAPH_PIXEL_PARAM(v)) : SV_Target {
#ifdef _ALPHATEST_ON
    GraphRunSurface(GRAPH_PIXEL_ARGS(v));
#endif
    return 0;
}
