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
};

// A vertex with a position, a tangent, a normal and one UV set.
struct appdata_tan {
    float4 vertex : POSITION;
    float4 tangent : TANGENT;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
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
};

// A corner of an image effect's quad.
struct appdata_img {
    float4 vertex : POSITION;
    half2 texcoord : TEXCOORD0;
};

// What vert_img hands to an image effect's fragment function.
struct v2f_img {
    float4 pos : SV_POSITION;
    half2 uv : TEXCOORD0;
};

// A ready-made vertex function for image effects.
v2f_img vert_img(appdata_img corner) {
    v2f_img result = {UnityObjectToClipPos(corner.vertex), corner.texcoord};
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
float2 ParallaxOffset(half height, half depth, half3 viewDir) {
    float3 view = normalize(viewDir);
    // The constant keeps the shift finite at grazing angles.
    return (height - 0.5) * depth * view.xy / (view.z + 0.42);
}

// Levels of detail never cross-fade here.
#define UNITY_APPLY_DITHER_CROSSFADE(pixel)
#define UNITY_DITHER_CROSSFADE_COORDS
#define UNITY_DITHER_CROSSFADE_COORDS_IDX(index)
#define UNITY_TRANSFER_DITHER_CROSSFADE(output, position)
#define UNITY_TRANSFER_DITHER_CROSSFADE_HPOS(output, position)

#endif
