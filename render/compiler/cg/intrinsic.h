#pragma once

#include <cstdint>

namespace sheen::cg {

/// A built-in function. Arguments arrive converted: in the signatures below every T is the same scalar, vector or
/// matrix type, V the same scalar or vector type, and both are of floats unless more is said.
// clang-format off
enum class Intrinsic : std::uint8_t {
    // T f(T)
    Acos, Asin, Atan, Ceil, Cos, Cosh, Ddx, DdxCoarse, DdxFine, Ddy, DdyCoarse, DdyFine, Degrees, Exp, Exp2, Floor,
    Frac, Fwidth, Log, Log10, Log2, Radians, Rcp, Round, Rsqrt, Saturate, Sin, Sinh, Sqrt, Tan, Tanh, Trunc,
    // T f(T, T) and T f(T, T, T)
    Atan2, Fmod, Ldexp, Pow, Step, Lerp, Smoothstep,
    // As above, but T may also be of int or uint. Mad is also fma.
    Abs, Min, Max, Clamp, Mad,
    Sign,                   ///< T of int f(T), where T may be of int.
    IsFinite, IsInf, IsNan, ///< T of bool f(T)
    All, Any,               ///< bool f(T of bool)
    Clip,                   ///< void f(T)
    SinCos,                 ///< void f(T, out T, out T)
    Modf, Frexp,            ///< T f(T, out T)

    Length, Distance, Noise,                  ///< float f(V...)
    Dot,                                      ///< As those, but V and the result may be of int or uint.
    Normalize, Reflect, FaceForward,          ///< V f(V...)
    Refract,                                  ///< V f(V, V, float)
    Cross,                                    ///< float3 f(float3, float3)
    Lit,                                      ///< float4 f(float, float, float)
    Dst,                                      ///< float4 f(float4, float4)
    D3dColorToUbyte4,                         ///< int4 f(float4)
    Transpose, Determinant,
    /// Matrix and vector, vector and matrix, or two matrices, whose inner sizes agree. The tree has a Binary product
    /// for mul() with a scalar, and Dot for mul() of two vectors.
    Mul,

    AsFloat, AsInt, AsUint,                              ///< Keep the bits of a V of float, int or uint.
    CountBits, FirstBitHigh, FirstBitLow, ReverseBits,   ///< V f(V), of uint; FirstBitHigh also of int.
    F16ToF32, F32ToF16,                                  ///< V of uint to V of float, and back.

    // float4 f(sampler, ...). The sampler's type gives the shape, and so the size N of a position.
    Tex,     ///< (sampler, floatN)
    TexGrad, ///< (sampler, floatN, floatN, floatN), also written tex2D(s, uv, dx, dy).
    TexBias, ///< (sampler, float4), with the bias in w.
    TexLod,  ///< (sampler, float4), with the level in w.
    TexProj, ///< (sampler, float4), to be divided by w.

    // void f(place, value[, out original]), of int or uint. The last two take a value to compare with first.
    InterlockedAdd, InterlockedAnd, InterlockedExchange, InterlockedMax, InterlockedMin, InterlockedOr, InterlockedXor,
    InterlockedCompareExchange, InterlockedCompareStore,
    MemoryBarrier, ///< void DeviceMemoryBarrier()
    GroupBarrier,  ///< void f(), for the five kinds that need a thread group.

    EvaluateAtCentroid, ///< V f(V)
    EvaluateAtSample,   ///< V f(V, int)
    EvaluateSnapped,    ///< V f(V, int2)
    SampleCount,        ///< uint GetRenderTargetSampleCount()
    SamplePosition,     ///< float2 GetRenderTargetSamplePosition(int)
};
// clang-format on

/// A method of a built-in object. Below, s is a sampler state, p a float position with the layer last, d a float
/// vector of dimensions(shape), and the optional o an int offset of that size. The result is the texture's element.
enum class Method : std::uint8_t {
    Sample,                 ///< (s, p[, o])
    SampleBias,             ///< (s, p, float[, o])
    SampleLevel,            ///< (s, p, float[, o])
    SampleGrad,             ///< (s, p, d, d[, o])
    SampleCmp,              ///< float (s, p, float[, o])
    SampleCmpLevelZero,     ///< float (s, p, float[, o])
    GatherRed,              ///< Four components (s, p[, o]). Also Gather.
    GatherGreen,            ///< As GatherRed.
    GatherBlue,             ///< As GatherRed.
    GatherAlpha,            ///< As GatherRed.
    GatherCmp,              ///< float4 (s, p, float[, o])
    LevelOfDetail,          ///< float (s, d)
    LevelOfDetailUnclamped, ///< float (s, d)
    /// Texture: (int position with the level last[, o]). Multisampled: (int position, int sample[, o]).
    /// RWTexture: (int position). Buffer: (int index).
    Load,
    /// (out uint for each size, then the layer count if layered, then the sample count if multisampled).
    /// Buffer: (out uint count[, out uint stride]).
    GetDimensions,
    GetLevelDimensions, ///< (uint level, out uint for each size and any layer count, out uint levels)
    GetSamplePosition,  ///< float2 (int)
    LoadWords,          ///< A byte address buffer's Load to Load4: uintN (int byte offset).
    StoreWords,         ///< Its Store to Store4: (int byte offset, uintN).
    Append,             ///< (element), of a stream or a buffer.
    Consume,
    IncrementCounter,
    DecrementCounter,
    RestartStrip,
};

} // namespace sheen::cg
