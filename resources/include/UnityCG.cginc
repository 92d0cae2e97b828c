// The everyday helpers: mesh inputs, transforms, colour, packing, vertex lighting, fog and shadow casting.
#ifndef UNITY_CG_INCLUDED
#define UNITY_CG_INCLUDED

#include "UnityShaderVariables.cginc"
#include "UnityInstancing.cginc"

#define UNITY_PI 3.14159265359
#define UNITY_HALF_PI 1.57079632679
#define UNITY_TWO_PI 6.28318530718
#define UNITY_FOUR_PI 12.56637061436
#define UNITY_INV_PI 0.31830988618
#define UNITY_INV_HALF_PI 0.63661977237
#define UNITY_INV_TWO_PI 0.15915494309
#define UNITY_INV_FOUR_PI 0.07957747155
// The smallest normal 16-bit number.
#define UNITY_HALF_MIN 6.103515625e-5

#if defined(DIRECTIONAL) || defined(DIRECTIONAL_COOKIE) || defined(POINT) || defined(POINT_COOKIE) || defined(SPOT)
#define USING_LIGHT_MULTI_COMPILE
#endif

#include "SheenSpaces.cginc"
#include "SheenColor.cginc"
#include "SheenPacking.cginc"
#include "SheenVertexLights.cginc"
#include "SheenFog.cginc"
#include "SheenShadowCaster.cginc"

// A vertex with a position, a normal and one UV set.
struct appdata_base {
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// A vertex with a position, a tangent, a normal and one UV set.
struct appdata_tan {
    float4 vertex : POSITION;
    float4 tangent : TANGENT;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// A vertex with a position, a tangent, a normal, four UV sets and a colour.
struct appdata_full {
    float4 vertex : POSITION;
    float4 tangent : TANGENT;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
    float4 texcoord1 : TEXCOORD1;
    float4 texcoord2 : TEXCOORD2;
    float4 texcoord3 : TEXCOORD3;
    fixed4 color : COLOR;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// A corner of an image effect's quad.
struct appdata_img {
    float4 vertex : POSITION;
    float2 texcoord : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// What vert_img hands to an image effect's fragment function. A half could not tell a large screen's pixels apart.
struct v2f_img {
    float4 pos : SV_POSITION;
    float2 uv : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// A ready-made vertex function for image effects.
v2f_img vert_img(appdata_img corner) {
    v2f_img result = (v2f_img)0;
    result.pos = UnityObjectToClipPos(corner.vertex);
    result.uv = corner.texcoord;
    return result;
}

// Applies a texture's tiling and offset. The shader must declare float4 NAME_ST.
#define TRANSFORM_TEX(uv, name) (uv.xy * name##_ST.xy + name##_ST.zw)
#define TRANSFORM_UV(index) v.texcoord.xy

// Transforms a UV by a matrix, without its translation.
float2 MultiplyUV(float4x4 transform, float2 uv) {
    return mul((float2x2)transform, uv);
}

// The UV shift that fakes a height in 0..1, seen along a tangent-space view direction.
float2 ParallaxOffset(half height, half depth, float3 viewDir) {
    float3 view = normalize(viewDir);
    // The constant keeps the shift finite at grazing angles.
    return (height - 0.5) * depth * view.xy / (view.z + 0.42);
}

#ifdef LOD_FADE_CROSSFADE
sampler2D unity_DitherMask;

// Discards a share of the pixels by unity_LODFade.x. The level that fades out keeps those that the other drops.
void UnityApplyDitherCrossFade(float2 pixel) {
    // A 4 by 4 Bayer matrix, from two nested 2 by 2 ones.
    float4 cell = floor(pixel.xyxy * float4(1, 1, 0.5, 0.5));
    float2 ranks = frac(0.5 * cell.xz + 0.75 * cell.yw * cell.yw);
    float threshold = ranks.x + ranks.y / 4 + 1.0 / 32;
    clip(unity_LODFade.x > 0 ? unity_LODFade.x - threshold : unity_LODFade.x + threshold);
}

#define UNITY_APPLY_DITHER_CROSSFADE(pixel) UnityApplyDitherCrossFade(pixel);
#else
// Dissolves one level of detail into the next, in variants with LOD_FADE_CROSSFADE.
#define UNITY_APPLY_DITHER_CROSSFADE(pixel)
#endif
#define UNITY_DITHER_CROSSFADE_COORDS
#define UNITY_DITHER_CROSSFADE_COORDS_IDX(index)
#define UNITY_TRANSFER_DITHER_CROSSFADE(output, position)
#define UNITY_TRANSFER_DITHER_CROSSFADE_HPOS(output, position)

#endif
