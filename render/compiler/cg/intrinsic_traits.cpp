#include "render/compiler/cg/intrinsic_traits.h"

#include "render/compiler/source/check.h"

#include <algorithm>
#include <array>
#include <span>
#include <unordered_map>

namespace sheen::cg {
namespace {

std::span<const IntrinsicTraits> allIntrinsics() {
    using enum Intrinsic;
    using enum IntrinsicTraits::Domain;
    using enum IntrinsicFamily;
    using enum Shape;
    // clang-format off
    static constexpr IntrinsicTraits all[] = {
        {"acos", Acos, "TT", Floats, Costly}, {"asin", Asin, "TT", Floats, Costly},
        {"atan", Atan, "TT", Floats, Costly}, {"ceil", Ceil, "TT"}, {"cos", Cos, "TT"},
        {"cosh", Cosh, "TT", Floats, Costly}, {"ddx", Ddx, "TT", Floats, Derivative},
        {"ddx_coarse", DdxCoarse, "TT", Floats, Derivative}, {"ddx_fine", DdxFine, "TT", Floats, Derivative},
        {"ddy", Ddy, "TT", Floats, Derivative}, {"ddy_coarse", DdyCoarse, "TT", Floats, Derivative},
        {"ddy_fine", DdyFine, "TT", Floats, Derivative}, {"degrees", Degrees, "TT"}, {"exp", Exp, "TT"},
        {"exp2", Exp2, "TT"}, {"floor", Floor, "TT"}, {"frac", Frac, "TT"},
        {"fwidth", Fwidth, "TT", Floats, Derivative}, {"log", Log, "TT"}, {"log10", Log10, "TT"}, {"log2", Log2, "TT"},
        {"radians", Radians, "TT"}, {"rcp", Rcp, "TT"}, {"round", Round, "TT"}, {"rsqrt", Rsqrt, "TT"},
        {"saturate", Saturate, "TT"}, {"sin", Sin, "TT"}, {"sinh", Sinh, "TT", Floats, Costly}, {"sqrt", Sqrt, "TT"},
        {"tan", Tan, "TT"}, {"tanh", Tanh, "TT", Floats, Costly}, {"trunc", Trunc, "TT"},
        {"atan2", Atan2, "TTT", Floats, Costly}, {"fmod", Fmod, "TTT"}, {"ldexp", Ldexp, "TTT"}, {"pow", Pow, "TTT"},
        {"step", Step, "TTT"}, {"lerp", Lerp, "TTTT"}, {"smoothstep", Smoothstep, "TTTT", Floats, Costly},
        {"abs", Abs, "TT", Numbers}, {"min", Min, "TTT", Numbers}, {"max", Max, "TTT", Numbers},
        {"clamp", Clamp, "TTTT", Numbers}, {"mad", Mad, "TTTT", Numbers}, {"fma", Mad, "TTTT"},
        {"sign", Sign, "IT", Numbers}, {"isfinite", IsFinite, "BT"}, {"isinf", IsInf, "BT"}, {"isnan", IsNan, "BT"},
        {"all", All, "bT", Bools}, {"any", Any, "bT", Bools}, {"clip", Clip, "vT"}, {"sincos", SinCos, "vToo"},
        {"modf", Modf, "TTo"}, {"frexp", Frexp, "TTo"},
        {"length", Length, "sV"}, {"distance", Distance, "sVV"}, {"noise", Noise, "sV"}, {"dot", Dot, "sVV", Numbers},
        {"normalize", Normalize, "VV"}, {"reflect", Reflect, "VVV"}, {"faceforward", FaceForward, "VVVV"},
        {"refract", Refract, "VVV1", Floats, Costly}, {"cross", Cross, "333"}, {"lit", Lit, "4111"},
        {"dst", Dst, "444"}, {"D3DCOLORtoUBYTE4", D3dColorToUbyte4, "k4"},
        {"transpose", Transpose, "*T"}, {"determinant", Determinant, "*T"}, {"mul", Mul, "*TT"},
        {"asfloat", AsFloat, "FV", Numbers}, {"asint", AsInt, "IV", Numbers}, {"asuint", AsUint, "UV", Numbers},
        {"countbits", CountBits, "VV", Uints}, {"firstbithigh", FirstBitHigh, "VV", Wholes},
        {"firstbitlow", FirstBitLow, "VV", Uints}, {"reversebits", ReverseBits, "VV", Uints},
        {"f16tof32", F16ToF32, "FV", Uints}, {"f32tof16", F32ToF16, "UV"},
        {"tex1D", Tex, "4Sp", Floats, Sampling, Line}, {"tex1Dgrad", TexGrad, "4Sppp", Floats, Sampling, Line},
        {"tex1Dbias", TexBias, "4S4", Floats, Sampling, Line}, {"tex1Dlod", TexLod, "4S4", Floats, Sampling, Line},
        {"tex1Dproj", TexProj, "4S4", Floats, Sampling, Line},
        {"tex2D", Tex, "4Sp", Floats, Sampling}, {"tex2Dgrad", TexGrad, "4Sppp", Floats, Sampling},
        {"tex2Dbias", TexBias, "4S4", Floats, Sampling}, {"tex2Dlod", TexLod, "4S4", Floats, Sampling},
        {"tex2Dproj", TexProj, "4S4", Floats, Sampling},
        {"texRECT", Tex, "4Sp", Floats, Sampling}, {"texRECTbias", TexBias, "4S4", Floats, Sampling},
        {"texRECTlod", TexLod, "4S4", Floats, Sampling}, {"texRECTproj", TexProj, "4S4", Floats, Sampling},
        {"tex3D", Tex, "4Sp", Floats, Sampling, Volume}, {"tex3Dgrad", TexGrad, "4Sppp", Floats, Sampling, Volume},
        {"tex3Dbias", TexBias, "4S4", Floats, Sampling, Volume}, {"tex3Dlod", TexLod, "4S4", Floats, Sampling, Volume},
        {"tex3Dproj", TexProj, "4S4", Floats, Sampling, Volume},
        {"texCUBE", Tex, "4Sp", Floats, Sampling, Cube}, {"texCUBEgrad", TexGrad, "4Sppp", Floats, Sampling, Cube},
        {"texCUBEbias", TexBias, "4S4", Floats, Sampling, Cube}, {"texCUBElod", TexLod, "4S4", Floats, Sampling, Cube},
        {"texCUBEproj", TexProj, "4S4", Floats, Sampling, Cube},
        {"InterlockedAdd", InterlockedAdd, "*TT", Floats, Atomic},
        {"InterlockedAnd", InterlockedAnd, "*TT", Floats, Atomic},
        {"InterlockedExchange", InterlockedExchange, "*TTo", Floats, Atomic},
        {"InterlockedMax", InterlockedMax, "*TT", Floats, Atomic},
        {"InterlockedMin", InterlockedMin, "*TT", Floats, Atomic},
        {"InterlockedOr", InterlockedOr, "*TT", Floats, Atomic},
        {"InterlockedXor", InterlockedXor, "*TT", Floats, Atomic},
        {"InterlockedCompareExchange", InterlockedCompareExchange, "*TTTo", Floats, Atomic},
        {"InterlockedCompareStore", InterlockedCompareStore, "*TTT", Floats, Atomic},
        {"AllMemoryBarrier", GroupBarrier, "v"}, {"AllMemoryBarrierWithGroupSync", GroupBarrier, "v"},
        {"DeviceMemoryBarrier", MemoryBarrier, "v"}, {"DeviceMemoryBarrierWithGroupSync", GroupBarrier, "v"},
        {"GroupMemoryBarrier", GroupBarrier, "v"}, {"GroupMemoryBarrierWithGroupSync", GroupBarrier, "v"},
        {"EvaluateAttributeAtCentroid", EvaluateAtCentroid, "VV"},
        {"EvaluateAttributeCentroid", EvaluateAtCentroid, "VV"}, {"EvaluateAttributeAtSample", EvaluateAtSample, "VVi"},
        {"EvaluateAttributeSnapped", EvaluateSnapped, "VVj"}, {"GetRenderTargetSampleCount", SampleCount, "u"},
        {"GetRenderTargetSamplePosition", SamplePosition, "2i"},
    };
    // clang-format on
    return all;
}

} // namespace

const IntrinsicTraits* findIntrinsic(std::string_view name) {
    static const auto byName = [] {
        std::unordered_map<std::string_view, const IntrinsicTraits*> table;
        for (const IntrinsicTraits& traits : allIntrinsics())
            table.emplace(traits.name, &traits);
        return table;
    }();
    const auto found = byName.find(name);
    return found == byName.end() ? nullptr : found->second;
}

std::vector<std::string_view> intrinsicNames() {
    std::vector<std::string_view> names;
    for (const IntrinsicTraits& traits : allIntrinsics())
        names.push_back(traits.name);
    std::ranges::sort(names);
    return names;
}

const IntrinsicTraits& traitsOf(Intrinsic intrinsic) {
    static const auto firstOfEach = [] {
        std::array<const IntrinsicTraits*, 256> table{};
        for (const IntrinsicTraits& traits : allIntrinsics()) {
            if (const IntrinsicTraits*& first = table.at(static_cast<std::size_t>(traits.intrinsic)); !first)
                first = &traits;
        }
        return table;
    }();
    const IntrinsicTraits* const found = firstOfEach[static_cast<std::size_t>(intrinsic)];
    SHEEN_CHECK(found, return allIntrinsics().front());
    return *found;
}

IntrinsicTraits formFor(IntrinsicTraits traits, std::size_t count) {
    if (traits.intrinsic == Intrinsic::Tex && count == 4) {
        traits.intrinsic = Intrinsic::TexGrad;
        traits.pattern = "4Sppp";
    } else if (traits.family == IntrinsicFamily::Atomic && traits.pattern == "*TT" && count == 3) {
        traits.pattern = "*TTo";
    }
    return traits;
}

} // namespace sheen::cg
