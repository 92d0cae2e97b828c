// Tessellation factors for a surface shader's tessellate: function, as (three edges, inside).
#ifndef TESSELLATION_CGINC_INCLUDED
#define TESSELLATION_CGINC_INCLUDED

#include "UnityShaderVariables.cginc"

float3 SheenPatchCorner(float4 position) {
    return mul(unity_ObjectToWorld, position).xyz;
}

// Edge n lies opposite corner n, and the inside gets the edges' mean.
float4 SheenPatchFactors(float3 edges) {
    return float4(edges, (edges.x + edges.y + edges.z) / 3);
}

// One corner's factor: `most` up to the near distance, falling to a hundredth of it at the far one.
float UnityCalcDistanceTessFactor(float4 position, float nearDistance, float farDistance, float most) {
    float away = distance(SheenPatchCorner(position), _WorldSpaceCameraPos);
    return most * clamp((farDistance - away) / (farDistance - nearDistance), 0.01, 1);
}

// Gives each edge the mean of its two corners' factors.
float4 UnityCalcTriEdgeTessFactors(float3 corners) {
    return SheenPatchFactors(0.5 * (corners.yzx + corners.zxy));
}

// How many pieces make a world-space edge about `pixels` long on the screen.
float UnityCalcEdgeTessFactor(float3 from, float3 to, float pixels) {
    float away = distance(0.5 * (from + to), _WorldSpaceCameraPos);
    return max(1, _ScreenParams.y * distance(from, to) / (pixels * away));
}

float UnityDistanceFromPlane(float3 position, float4 plane) {
    return dot(plane.xyz, position) + plane.w;
}

// Whether a world-space triangle lies more than `margin` outside one of the view's four sides.
bool UnityWorldViewFrustumCull(float3 a, float3 b, float3 c, float margin) {
    float3x4 corners = float3x4(a, 1, b, 1, c, 1);
    bool outside = false;
    for (int side = 0; side < 4; ++side)
        outside = outside || all(mul(corners, unity_CameraWorldClipPlanes[side]) <= -margin);
    return outside;
}

// Finer near the camera.
float4 UnityDistanceBasedTess(float4 a, float4 b, float4 c, float nearDistance, float farDistance, float most) {
    return UnityCalcTriEdgeTessFactors(float3(UnityCalcDistanceTessFactor(a, nearDistance, farDistance, most),
                                              UnityCalcDistanceTessFactor(b, nearDistance, farDistance, most),
                                              UnityCalcDistanceTessFactor(c, nearDistance, farDistance, most)));
}

// Aims at edges of some length in pixels.
float4 UnityEdgeLengthBasedTess(float4 a, float4 b, float4 c, float pixels) {
    float3x3 world = float3x3(SheenPatchCorner(a), SheenPatchCorner(b), SheenPatchCorner(c));
    return SheenPatchFactors(float3(UnityCalcEdgeTessFactor(world[1], world[2], pixels),
                                    UnityCalcEdgeTessFactor(world[2], world[0], pixels),
                                    UnityCalcEdgeTessFactor(world[0], world[1], pixels)));
}

// As UnityEdgeLengthBasedTess, and drops triangles that stay out of view even when displaced.
float4 UnityEdgeLengthBasedTessCull(float4 a, float4 b, float4 c, float pixels, float maxDisplacement) {
    if (UnityWorldViewFrustumCull(SheenPatchCorner(a), SheenPatchCorner(b), SheenPatchCorner(c), maxDisplacement))
        return 0;
    return UnityEdgeLengthBasedTess(a, b, c, pixels);
}

#endif
