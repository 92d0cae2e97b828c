// Part of UnityShadowLibrary.cginc: filters that soften a flat shadow map. A shader that filters a map of its own
// declares _ShadowMapTexture and its size, then defines SHADOWMAPSAMPLER_AND_TEXELSIZE_DEFINED. With no map, all is lit.

#include "SheenTentFilter.cginc"

// The place of a tap that lies `offset` from a filter's centre, with its depth following the receiver's slope.
float3 UnityCombineShadowcoordComponents(float2 centre, float2 offset, float depth, float3 slope) {
    return float3(centre + offset, depth + dot(slope, float3(offset, 1)));
}

#ifdef SHADOWMAPSAMPLER_AND_TEXELSIZE_DEFINED
#define SHEEN_SHADOW_TEXEL _ShadowMapTexture_TexelSize
#define SHEEN_SHADOW_TAP(at) UNITY_SAMPLE_SHADOW(_ShadowMapTexture, at)
#else
#define SHEEN_SHADOW_TEXEL float4(1, 1, 1, 1)
#define SHEEN_SHADOW_TAP(at) 1
#endif

// Under UNITY_USE_RECEIVER_PLANE_BIAS: how the receiver's depth changes with the map's U and V, and a bias for a texel.
float3 UnityGetReceiverPlaneDepthBias(float3 at, float strength) {
#if defined(UNITY_USE_RECEIVER_PLANE_BIAS) && defined(SHADOWMAPSAMPLER_AND_TEXELSIZE_DEFINED)
    float3 plane = cross(ddx(at), ddy(at));
    float2 slope = -strength * plane.xy / plane.z;
    return float3(slope, -min(0.01, dot(abs(slope), SHEEN_SHADOW_TEXEL.xy)));
#else
    return 0;
#endif
}

// One bilinear comparison, at a place counted in texels.
half SheenShadowTap(float4 centre, float2 texels, float3 slope) {
    float2 uv = texels * SHEEN_SHADOW_TEXEL.xy;
    float3 tap = float3(uv, centre.z + dot(slope, float3(uv - centre.xy, 1)));
    return SHEEN_SHADOW_TAP(tap);
}

// Filters with a tent 2 * taps - 1 texels wide. Here and below, a stated bound spares the loops a guard.
half SheenTentShadow(float4 at, float3 slope, int taps) {
    half lit = 0;
    for (int row = 0; row < min(taps, 4); ++row) {
        for (int column = 0; column < min(taps, 4); ++column) {
            float3 tap = SheenTentTap(at.xy * SHEEN_SHADOW_TEXEL.zw, taps, float2(column, row));
            lit += tap.z * SheenShadowTap(at, tap.xy, slope);
        }
    }
    return lit;
}

// Filters with a separable kernel, given by its weights at 0, 1 and 2 texels from the centre.
half SheenKernelShadow(float4 at, float3 slope, float3 weights, int radius) {
    half lit = 0;
    for (int row = max(-radius, -2); row <= min(radius, 2); ++row) {
        for (int column = max(-radius, -2); column <= min(radius, 2); ++column) {
            float2 texels = at.xy * SHEEN_SHADOW_TEXEL.zw + float2(column, row);
            lit += weights[abs(row)] * weights[abs(column)] * SheenShadowTap(at, texels, slope);
        }
    }
    return lit;
}

half UnitySampleShadowmap_PCF3x3(float4 at, float3 slope) { return SheenTentShadow(at, slope, 2); }
half UnitySampleShadowmap_PCF5x5(float4 at, float3 slope) { return SheenTentShadow(at, slope, 3); }
half UnitySampleShadowmap_PCF7x7(float4 at, float3 slope) { return SheenTentShadow(at, slope, 4); }
half UnitySampleShadowmap_PCF3x3Tent(float4 at, float3 slope) { return SheenTentShadow(at, slope, 2); }
half UnitySampleShadowmap_PCF5x5Tent(float4 at, float3 slope) { return SheenTentShadow(at, slope, 3); }
half UnitySampleShadowmap_PCF7x7Tent(float4 at, float3 slope) { return SheenTentShadow(at, slope, 4); }

half UnitySampleShadowmap_PCF3x3NoHardwareSupport(float4 at, float3 slope) {
    return SheenKernelShadow(at, slope, 1.0 / 3, 1);
}

half UnitySampleShadowmap_PCF3x3Gaussian(float4 at, float3 slope) {
    return SheenKernelShadow(at, slope, float3(2, 1, 0) / 4, 1);
}

half UnitySampleShadowmap_PCF5x5Gaussian(float4 at, float3 slope) {
    return SheenKernelShadow(at, slope, float3(4, 3, 1) / 12, 2);
}
