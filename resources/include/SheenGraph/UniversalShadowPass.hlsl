// Draws the object into a shadow map.
#pragma multi_compile_vertex _ _CASTING_PUNCTUAL_LIGHT_SHADOW
#include_with_pragmas "Varyings.hlsl"

GraphVaryings vert(GraphAttributes a) {
    GraphVaryings v = GraphRunVertex(a);
    // The view is the light's. Reading it leaves the names _LightDirection and _LightPosition free for properties.
#ifdef _CASTING_PUNCTUAL_LIGHT_SHADOW
    float3 toLight = -normalize(mul(TransformWorldToView(v.positionWS), (float3x3)UNITY_MATRIX_V));
#else
    float3 toLight = UNITY_MATRIX_V[2].xyz;
#endif
    v.pos = TransformWorldToHClip(ApplyShadowBias(v.positionWS, v.normalWS, toLight));
    // What lies before the near plane still casts a shadow.
#if UNITY_REVERSED_Z
    v.pos.z = min(v.pos.z, UNITY_NEAR_CLIP_VALUE * v.pos.w);
#else
    v.pos.z = max(v.pos.z, UNITY_NEAR_CLIP_VALUE * v.pos.w);
#endif
    return v;
}

half4 frag(GRAPH_PIXEL_PARAM(v)) : SV_Target {
#ifdef _ALPHATEST_ON
    GraphRunSurface(GRAPH_PIXEL_ARGS(v));
#endif
    return 0;
}
