// URP's everyday names, made from the built-in pipeline's, so that one graph and its functions serve both.
#ifndef GRAPH_BUILTIN_NAMES_INCLUDED
#define GRAPH_BUILTIN_NAMES_INCLUDED

#define real half
#define real2 half2
#define real3 half3
#define real4 half4
#define real3x3 half3x3

#define PI UNITY_PI
#define TWO_PI UNITY_TWO_PI
#define HALF_PI UNITY_HALF_PI
#define INV_PI UNITY_INV_PI
#define FLT_MIN 1.175494351e-38
#define FLT_MAX 3.402823466e+38
#define FLT_EPS 5.960464478e-8
#define _TimeParameters float4(_Time.y, _SinTime.w, _CosTime.w, 0)

// ---- Textures

#define SAMPLER(state) SamplerState state
#define TEXTURE2D(map) Texture2D map
#define TEXTURE2D_ARRAY(map) Texture2DArray map
#define TEXTURE3D(map) Texture3D map
#define TEXTURECUBE(map) TextureCube map
#define TEXTURE2D_PARAM(map, state) TEXTURE2D(map), SAMPLER(state)
#define TEXTURE2D_ARRAY_PARAM(map, state) TEXTURE2D_ARRAY(map), SAMPLER(state)
#define TEXTURE3D_PARAM(map, state) TEXTURE3D(map), SAMPLER(state)
#define TEXTURECUBE_PARAM(map, state) TEXTURECUBE(map), SAMPLER(state)
#define TEXTURE2D_ARGS(map, state) map, state
#define TEXTURE2D_ARRAY_ARGS TEXTURE2D_ARGS
#define TEXTURE3D_ARGS TEXTURE2D_ARGS
#define TEXTURECUBE_ARGS TEXTURE2D_ARGS

#define SAMPLE_TEXTURE2D(map, state, at) map.Sample(state, at)
#define SAMPLE_TEXTURE2D_LOD(map, state, at, lod) map.SampleLevel(state, at, lod)
#define SAMPLE_TEXTURE2D_BIAS(map, state, at, bias) map.SampleBias(state, at, bias)
#define SAMPLE_TEXTURE2D_GRAD(map, state, at, dx, dy) map.SampleGrad(state, at, dx, dy)
#define SAMPLE_TEXTURE2D_ARRAY(map, state, at, layer) map.Sample(state, float3(at, layer))
#define SAMPLE_TEXTURE2D_ARRAY_LOD(map, state, at, layer, lod) map.SampleLevel(state, float3(at, layer), lod)
#define SAMPLE_TEXTURE2D_ARRAY_BIAS(map, state, at, layer, bias) map.SampleBias(state, float3(at, layer), bias)
#define SAMPLE_TEXTURE2D_ARRAY_GRAD(map, state, at, layer, dx, dy) map.SampleGrad(state, float3(at, layer), dx, dy)
#define SAMPLE_TEXTURE3D SAMPLE_TEXTURE2D
#define SAMPLE_TEXTURE3D_LOD SAMPLE_TEXTURE2D_LOD
#define SAMPLE_TEXTURECUBE SAMPLE_TEXTURE2D
#define SAMPLE_TEXTURECUBE_LOD SAMPLE_TEXTURE2D_LOD
#define SAMPLE_TEXTURECUBE_BIAS SAMPLE_TEXTURE2D_BIAS
#define LOAD_TEXTURE2D(map, texel) LOAD_TEXTURE2D_LOD(map, texel, 0)
#define LOAD_TEXTURE2D_LOD(map, texel, lod) map.Load(int3(texel, lod))
#define GATHER_TEXTURE2D(map, state, at) map.Gather(state, at)
#define CALCULATE_TEXTURE2D_LOD(map, state, at) map.CalculateLevelOfDetail(state, at)

struct UnitySamplerState {
    SamplerState samplerstate;
};

// These let the macros above take a struct for the texture, and either kind of sampler.
#define GRAPH_READS_WITH(State, plain, At, Slope) \
    float4 Sample(State s, At at) { return tex.Sample(plain, at); } \
    float4 SampleLevel(State s, At at, float lod) { return tex.SampleLevel(plain, at, lod); } \
    float4 SampleBias(State s, At at, float bias) { return tex.SampleBias(plain, at, bias); } \
    float4 SampleGrad(State s, At at, Slope dx, Slope dy) { return tex.SampleGrad(plain, at, dx, dy); }
#define GRAPH_TEXTURE_MEMBERS(Texture, At, Slope) \
    Texture tex; \
    SamplerState samplerstate; \
    GRAPH_READS_WITH(SamplerState, s, At, Slope) \
    GRAPH_READS_WITH(UnitySamplerState, s.samplerstate, At, Slope)

struct UnityTexture2D {
    GRAPH_TEXTURE_MEMBERS(Texture2D, float2, float2)
    float4 texelSize, scaleTranslate;
    float4 Load(int3 texel) { return tex.Load(texel); }
    float2 GetTransformedUV(float2 uv) { return scaleTranslate.zw + scaleTranslate.xy * uv; }
};
struct UnityTexture2DArray { GRAPH_TEXTURE_MEMBERS(Texture2DArray, float3, float2) };
struct UnityTexture3D { GRAPH_TEXTURE_MEMBERS(Texture3D, float3, float3) };
struct UnityTextureCube { GRAPH_TEXTURE_MEMBERS(TextureCube, float3, float3) };

#define GRAPH_PAIR(Pair, Texture) \
    Pair GraphPair(Texture map, SamplerState state) { \
        Pair pair; \
        pair.tex = map; \
        pair.samplerstate = state; \
        return pair; \
    }
GRAPH_PAIR(UnityTexture2DArray, Texture2DArray)
GRAPH_PAIR(UnityTexture3D, Texture3D)
GRAPH_PAIR(UnityTextureCube, TextureCube)

UnityTexture2D UnityBuildTexture2DStructInternal(Texture2D map, SamplerState state, float4 size, float4 tiling) {
    UnityTexture2D whole;
    whole.tex = map;
    whole.samplerstate = state;
    whole.texelSize = size;
    whole.scaleTranslate = tiling;
    return whole;
}

UnitySamplerState UnityBuildSamplerStateStruct(SamplerState state) {
    UnitySamplerState whole;
    whole.samplerstate = state;
    return whole;
}

#define UnityBuildTexture2DStruct(map) UnityBuildTexture2DStructInternal(map, sampler##map, map##_TexelSize, map##_ST)
#define UnityBuildTexture2DStructNoScale(map) \
    UnityBuildTexture2DStructInternal(map, sampler##map, map##_TexelSize, float4(1, 1, 0, 0))
#define UnityBuildTexture2DArrayStruct(map) GraphPair(map, sampler##map)
#define UnityBuildTexture3DStruct(map) GraphPair(map, sampler##map)
#define UnityBuildTextureCubeStruct(map) GraphPair(map, sampler##map)

float4 tex2D(UnityTexture2D map, float2 uv) { return map.tex.Sample(map.samplerstate, uv); }
float4 tex2Dlod(UnityTexture2D map, float4 at) { return map.tex.SampleLevel(map.samplerstate, at.xy, at.w); }

float3 UnpackNormalRGB(float4 texel, float scale = 1) { return (2 * texel.rgb - 1) * float3(scale, scale, 1); }
#define UnpackNormalScale UnpackNormalWithScale

// ---- Colour

float3 SRGBToLinear(float3 c) { return lerp(pow(abs((c + 0.055) / 1.055), 2.4), c / 12.92, step(c, 0.04045)); }
float3 LinearToSRGB(float3 c) { return lerp(1.055 * pow(abs(c), 1 / 2.4) - 0.055, c * 12.92, step(c, 0.0031308)); }
float4 SRGBToLinear(float4 c) { return float4(SRGBToLinear(c.rgb), c.a); }
float4 LinearToSRGB(float4 c) { return float4(LinearToSRGB(c.rgb), c.a); }
float SRGBToLinear(float c) { return SRGBToLinear(c.rrr).r; }
float LinearToSRGB(float c) { return LinearToSRGB(c.rrr).r; }

struct Gradient {
    int type, colorsLength, alphasLength;
    float4 colors[8]; // Each with its time in w.
    float2 alphas[8]; // Each with its time in y.
};

// ---- Spaces

float3 SafeNormalize(float3 v) { return v * rsqrt(max(dot(v, v), FLT_MIN)); }
float3 GraphUnitIf(bool isWanted, float3 v) { return isWanted ? SafeNormalize(v) : v; }

// Any of Unity's projections takes x and y from their own axes, z and w, and takes z and w from z and w alone.
float4x4 GraphInverseProjection() {
    float4x4 p = UNITY_MATRIX_P;
    float scale = p[2][2] * p[3][3] - p[2][3] * p[3][2];
    float4 z = float4(0, 0, p[3][3], -p[2][3]) / scale;
    float4 w = float4(0, 0, -p[3][2], p[2][2]) / scale;
    return float4x4((float4(1, 0, 0, 0) - p[0][2] * z - p[0][3] * w) / p[0][0],
                    (float4(0, 1, 0, 0) - p[1][2] * z - p[1][3] * w) / p[1][1], z, w);
}

#define UNITY_MATRIX_I_M unity_WorldToObject
#define UNITY_MATRIX_I_P GraphInverseProjection()
#define UNITY_MATRIX_I_VP mul(UNITY_MATRIX_I_V, UNITY_MATRIX_I_P)
#define GetObjectToWorldMatrix() UNITY_MATRIX_M
#define GetWorldToObjectMatrix() UNITY_MATRIX_I_M
#define GetCameraPositionWS() _WorldSpaceCameraPos
#define GetAbsolutePositionWS(positionWS) (positionWS)

float3 TransformObjectToWorld(float3 p) { return mul(UNITY_MATRIX_M, float4(p, 1)).xyz; }
float3 TransformWorldToObject(float3 p) { return mul(UNITY_MATRIX_I_M, float4(p, 1)).xyz; }
float3 TransformWorldToView(float3 p) { return UnityWorldToViewPos(p); }
float3 TransformViewToWorld(float3 p) { return mul(UNITY_MATRIX_I_V, float4(p, 1)).xyz; }
float4 TransformWorldToHClip(float3 p) { return UnityWorldToClipPos(p); }
float4 TransformObjectToHClip(float3 p) { return UnityObjectToClipPos(p); }

#define GRAPH_TURN(name, product, normalizes) \
    float3 name(float3 v, bool doNormalize = normalizes) { return GraphUnitIf(doNormalize, product); }
GRAPH_TURN(TransformObjectToWorldDir, mul((float3x3)UNITY_MATRIX_M, v), true)
GRAPH_TURN(TransformWorldToObjectDir, mul((float3x3)UNITY_MATRIX_I_M, v), true)
GRAPH_TURN(TransformObjectToWorldNormal, mul(v, (float3x3)UNITY_MATRIX_I_M), true)
GRAPH_TURN(TransformWorldToObjectNormal, mul(v, (float3x3)UNITY_MATRIX_M), true)
GRAPH_TURN(TransformWorldToViewDir, mul((float3x3)UNITY_MATRIX_V, v), false)
GRAPH_TURN(TransformViewToWorldDir, mul((float3x3)UNITY_MATRIX_I_V, v), false)

float3 TransformTangentToWorld(float3 v, float3x3 frame) { return mul(v, frame); }
float3 TransformWorldToTangent(float3 v, float3x3 frame) { return mul(frame, v); }

float Linear01Depth(float raw, float4 params) { return 1 / (params.x * raw + params.y); }
float LinearEyeDepth(float raw, float4 params) { return 1 / (params.z * raw + params.w); }

#endif
