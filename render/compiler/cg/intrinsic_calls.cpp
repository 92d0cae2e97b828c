#include "render/compiler/cg/builtins.h"
#include "render/compiler/cg/calls.h"
#include "render/compiler/cg/codes.h"
#include "render/compiler/cg/conversion.h"
#include "render/compiler/cg/operators.h"

#include <algorithm>
#include <unordered_map>

namespace sheen::cg {

/// `pattern` has a letter for the result, then one for each parameter:
///   T  the type common to all T parameters    V  the same, but no matrix    o  out T
///   s  a scalar of T's kind                   B, I, U, F  T's size, of bool, int, uint or float
///   1 to 4  floats    b, u  bool, uint        i, j, k  int, int2, int4      v  void
///   S  a sampler of `shape`                   p  a position in it
///   *  (as the result) the intrinsic has rules of its own
struct IntrinsicSignature {
    /// The scalars that T may be of.
    enum Domain : std::uint8_t { Floats, Numbers, Wholes, Uints, Bools };

    std::string_view name;
    Intrinsic intrinsic;
    std::string_view pattern;
    Domain domain = Floats;
    Shape shape = Shape::Flat;
};

namespace {

using IntrinsicTable = std::unordered_map<std::string_view, IntrinsicSignature>;

const IntrinsicTable& intrinsicTable() {
    using enum Intrinsic;
    using enum IntrinsicSignature::Domain;
    using enum Shape;
    // clang-format off
    static constexpr IntrinsicSignature all[] = {
        {"acos", Acos, "TT"}, {"asin", Asin, "TT"}, {"atan", Atan, "TT"}, {"ceil", Ceil, "TT"}, {"cos", Cos, "TT"},
        {"cosh", Cosh, "TT"}, {"ddx", Ddx, "TT"}, {"ddx_coarse", DdxCoarse, "TT"}, {"ddx_fine", DdxFine, "TT"},
        {"ddy", Ddy, "TT"}, {"ddy_coarse", DdyCoarse, "TT"}, {"ddy_fine", DdyFine, "TT"}, {"degrees", Degrees, "TT"},
        {"exp", Exp, "TT"}, {"exp2", Exp2, "TT"}, {"floor", Floor, "TT"}, {"frac", Frac, "TT"},
        {"fwidth", Fwidth, "TT"}, {"log", Log, "TT"}, {"log10", Log10, "TT"}, {"log2", Log2, "TT"},
        {"radians", Radians, "TT"}, {"rcp", Rcp, "TT"}, {"round", Round, "TT"}, {"rsqrt", Rsqrt, "TT"},
        {"saturate", Saturate, "TT"}, {"sin", Sin, "TT"}, {"sinh", Sinh, "TT"}, {"sqrt", Sqrt, "TT"},
        {"tan", Tan, "TT"}, {"tanh", Tanh, "TT"}, {"trunc", Trunc, "TT"},
        {"atan2", Atan2, "TTT"}, {"fmod", Fmod, "TTT"}, {"ldexp", Ldexp, "TTT"}, {"pow", Pow, "TTT"},
        {"step", Step, "TTT"}, {"lerp", Lerp, "TTTT"}, {"smoothstep", Smoothstep, "TTTT"},
        {"abs", Abs, "TT", Numbers}, {"min", Min, "TTT", Numbers}, {"max", Max, "TTT", Numbers},
        {"clamp", Clamp, "TTTT", Numbers}, {"mad", Mad, "TTTT", Numbers}, {"fma", Mad, "TTTT"},
        {"sign", Sign, "IT", Numbers}, {"isfinite", IsFinite, "BT"}, {"isinf", IsInf, "BT"}, {"isnan", IsNan, "BT"},
        {"all", All, "bT", Bools}, {"any", Any, "bT", Bools}, {"clip", Clip, "vT"},
        {"sincos", SinCos, "vToo"}, {"modf", Modf, "TTo"}, {"frexp", Frexp, "TTo"},
        {"length", Length, "sV"}, {"distance", Distance, "sVV"}, {"noise", Noise, "sV"}, {"dot", Dot, "sVV", Numbers},
        {"normalize", Normalize, "VV"}, {"reflect", Reflect, "VVV"}, {"faceforward", FaceForward, "VVVV"},
        {"refract", Refract, "VVV1"}, {"cross", Cross, "333"}, {"lit", Lit, "4111"}, {"dst", Dst, "444"},
        {"D3DCOLORtoUBYTE4", D3dColorToUbyte4, "k4"},
        {"transpose", Transpose, "*T"}, {"determinant", Determinant, "*T"}, {"mul", Mul, "*TT"},
        {"asfloat", AsFloat, "FV", Numbers}, {"asint", AsInt, "IV", Numbers}, {"asuint", AsUint, "UV", Numbers},
        {"countbits", CountBits, "VV", Uints}, {"firstbithigh", FirstBitHigh, "VV", Wholes},
        {"firstbitlow", FirstBitLow, "VV", Uints}, {"reversebits", ReverseBits, "VV", Uints},
        {"f16tof32", F16ToF32, "FV", Uints}, {"f32tof16", F32ToF16, "UV"},
        {"tex1D", Tex, "4Sp", Floats, Line}, {"tex1Dgrad", TexGrad, "4Sppp", Floats, Line},
        {"tex1Dbias", TexBias, "4S4", Floats, Line}, {"tex1Dlod", TexLod, "4S4", Floats, Line},
        {"tex1Dproj", TexProj, "4S4", Floats, Line},
        {"tex2D", Tex, "4Sp"}, {"tex2Dgrad", TexGrad, "4Sppp"}, {"tex2Dbias", TexBias, "4S4"},
        {"tex2Dlod", TexLod, "4S4"}, {"tex2Dproj", TexProj, "4S4"},
        {"texRECT", Tex, "4Sp"}, {"texRECTbias", TexBias, "4S4"}, {"texRECTlod", TexLod, "4S4"},
        {"texRECTproj", TexProj, "4S4"},
        {"tex3D", Tex, "4Sp", Floats, Volume}, {"tex3Dgrad", TexGrad, "4Sppp", Floats, Volume},
        {"tex3Dbias", TexBias, "4S4", Floats, Volume}, {"tex3Dlod", TexLod, "4S4", Floats, Volume},
        {"tex3Dproj", TexProj, "4S4", Floats, Volume},
        {"texCUBE", Tex, "4Sp", Floats, Cube}, {"texCUBEgrad", TexGrad, "4Sppp", Floats, Cube},
        {"texCUBEbias", TexBias, "4S4", Floats, Cube}, {"texCUBElod", TexLod, "4S4", Floats, Cube},
        {"texCUBEproj", TexProj, "4S4", Floats, Cube},
        {"InterlockedAdd", InterlockedAdd, "*TT"}, {"InterlockedAnd", InterlockedAnd, "*TT"},
        {"InterlockedExchange", InterlockedExchange, "*TTo"}, {"InterlockedMax", InterlockedMax, "*TT"},
        {"InterlockedMin", InterlockedMin, "*TT"}, {"InterlockedOr", InterlockedOr, "*TT"},
        {"InterlockedXor", InterlockedXor, "*TT"}, {"InterlockedCompareExchange", InterlockedCompareExchange, "*TTTo"},
        {"InterlockedCompareStore", InterlockedCompareStore, "*TTT"},
        {"AllMemoryBarrier", MemoryBarrier, "v"}, {"AllMemoryBarrierWithGroupSync", MemoryBarrier, "v"},
        {"DeviceMemoryBarrier", MemoryBarrier, "v"}, {"DeviceMemoryBarrierWithGroupSync", MemoryBarrier, "v"},
        {"GroupMemoryBarrier", MemoryBarrier, "v"}, {"GroupMemoryBarrierWithGroupSync", MemoryBarrier, "v"},
        {"EvaluateAttributeAtCentroid", EvaluateAtCentroid, "VV"}, {"EvaluateAttributeCentroid", EvaluateAtCentroid, "VV"},
        {"EvaluateAttributeAtSample", EvaluateAtSample, "VVi"}, {"EvaluateAttributeSnapped", EvaluateSnapped, "VVj"},
        {"GetRenderTargetSampleCount", SampleCount, "u"}, {"GetRenderTargetSamplePosition", SamplePosition, "2i"},
    };
    // clang-format on
    static const IntrinsicTable table = [] {
        IntrinsicTable byName;
        for (const IntrinsicSignature& signature : all)
            byName.emplace(signature.name, signature);
        return byName;
    }();
    return table;
}

bool isInterlocked(Intrinsic intrinsic) {
    return intrinsic >= Intrinsic::InterlockedAdd && intrinsic <= Intrinsic::InterlockedCompareStore;
}

/// The form of the intrinsic that takes `count` arguments, if it has several.
IntrinsicSignature formFor(IntrinsicSignature signature, std::size_t count) {
    if (signature.intrinsic == Intrinsic::Tex && count == 4) {
        signature.intrinsic = Intrinsic::TexGrad;
        signature.pattern = "4Sppp";
    } else if (isInterlocked(signature.intrinsic) && signature.pattern == "*TT" && count == 3) {
        signature.pattern = "*TTo";
    }
    return signature;
}

Scalar scalarWithin(IntrinsicSignature::Domain domain, Scalar scalar) {
    switch (domain) {
    case IntrinsicSignature::Floats: return Scalar::Float;
    case IntrinsicSignature::Numbers: return std::max(scalar, Scalar::Int);
    case IntrinsicSignature::Wholes: return scalar == Scalar::Int ? scalar : Scalar::Uint;
    case IntrinsicSignature::Uints: return Scalar::Uint;
    case IntrinsicSignature::Bools: break;
    }
    return Scalar::Bool;
}

/// The T of the pattern.
std::optional<Type> sharedType(const IntrinsicSignature& signature, const Exprs& arguments) {
    std::optional<Type> type = scalarType(Scalar::Bool);
    for (std::size_t index = 0; type && index < arguments.size(); ++index) {
        const char letter = signature.pattern[index + 1];
        Type given = arguments[index]->type;
        if (letter == 'V' && given.isMatrix() && given.size() <= 4)
            given = vectorType(given.scalar, given.size());
        if (letter == 'V' && given.isMatrix())
            return std::nullopt;
        if (arguments[index]->as<Literal>())
            given.precision = type->scalar == Scalar::Float ? type->precision : given.precision;
        if (letter == 'T' || letter == 'V')
            type = commonType(*type, given);
    }
    if (type && signature.intrinsic == Intrinsic::Sign && type->scalar == Scalar::Uint)
        type->scalar = Scalar::Float;
    return type ? std::optional(type->withScalar(scalarWithin(signature.domain, type->scalar))) : std::nullopt;
}

Type typeOfLetter(char letter, const Type& shared, Shape shape) {
    switch (letter) {
    case 'T':
    case 'V':
    case 'o': return shared;
    case 's': return {.kind = TypeKind::Scalar, .scalar = shared.scalar, .precision = shared.precision};
    case 'B': return shared.withScalar(Scalar::Bool);
    case 'I': return shared.withScalar(Scalar::Int);
    case 'U': return shared.withScalar(Scalar::Uint);
    case 'F': return shared.withScalar(Scalar::Float);
    case 'b': return scalarType(Scalar::Bool);
    case 'u': return scalarType(Scalar::Uint);
    case 'i': return scalarType(Scalar::Int);
    case 'j': return vectorType(Scalar::Int, 2);
    case 'k': return vectorType(Scalar::Int, 4);
    case 'v': return voidType;
    case 'S': return {.kind = TypeKind::Sampler, .shape = shape};
    case 'p': return vectorType(Scalar::Float, dimensions(shape));
    default: return vectorType(Scalar::Float, letter - '0');
    }
}

const Expr* refuseArguments(Builder& builder, std::string_view name, const Exprs& arguments, Span span) {
    return builder.fail(code::wrongArguments, span, phrase("'{}' cannot take ({})", name, typesOf(arguments)));
}

/// Whichever side has the larger inner size is cut down to fit the other.
const Expr* matrixProduct(Builder& builder, const Expr* left, const Expr* right, Span span) {
    const Type& a = left->type;
    const Type& b = right->type;
    if (a.isScalar() || b.isScalar())
        return binaryOperation(builder, BinaryOp::Multiply, left, right, span);
    if (a.isVector() && b.isVector())
        return callIntrinsic(builder, *findIntrinsic("dot"), {left, right}, span);
    const int inner = std::min(a.columns, b.isVector() ? b.columns : b.rows);
    const auto operand = [&](const Expr* value, int rows, int columns) {
        const Type type =
            value->type.isVector() ? vectorType(Scalar::Float, inner) : matrixType(Scalar::Float, rows, columns);
        return convert(builder, value, type);
    };
    const Exprs operands{operand(left, a.rows, inner), operand(right, inner, b.columns)};
    if (operands[0]->type.isScalar() || operands[1]->type.isScalar())
        return matrixProduct(builder, operands[0], operands[1], span);
    const Type result = a.isVector()   ? vectorType(Scalar::Float, b.columns)
                        : b.isVector() ? vectorType(Scalar::Float, a.rows)
                                       : matrixType(Scalar::Float, a.rows, b.columns);
    const Expr* product = builder.make(result, span, IntrinsicCall{Intrinsic::Mul, builder.list(operands)});
    return convert(builder, product, result.withScalar(std::max({a.scalar, b.scalar, Scalar::Int})));
}

const Expr* callInterlocked(Builder& builder, const IntrinsicSignature& signature, const Exprs& arguments, Span span) {
    const Type& type = arguments.front()->type;
    if (!type.isScalar() || (type.scalar != Scalar::Int && type.scalar != Scalar::Uint))
        return refuseArguments(builder, signature.name, arguments, span);
    ArgumentBinder binder(builder);
    binder.bind(arguments.front(), type, Direction::InOut);
    for (std::size_t index = 1; index < arguments.size(); ++index)
        binder.bind(arguments[index], type, signature.pattern[index + 1] == 'o' ? Direction::Out : Direction::In);
    return binder.finish(voidType, span, IntrinsicCall{signature.intrinsic, binder.arguments()});
}

const Expr* callIrregular(Builder& builder, const IntrinsicSignature& signature, const Exprs& arguments, Span span) {
    if (isInterlocked(signature.intrinsic))
        return callInterlocked(builder, signature, arguments, span);
    if (signature.intrinsic == Intrinsic::Mul)
        return matrixProduct(builder, arguments[0], arguments[1], span);
    const Type& type = arguments.front()->type;
    const bool transposes = signature.intrinsic == Intrinsic::Transpose;
    if (type.isScalar())
        return arguments.front();
    if (!type.isMatrix() || (!transposes && type.rows != type.columns))
        return refuseArguments(builder, signature.name, arguments, span);
    const Expr* operand = convert(builder, arguments.front(), type.withScalar(Scalar::Float));
    const Type result = transposes ? matrixType(Scalar::Float, type.columns, type.rows) : scalarType(Scalar::Float);
    const Expr* call = builder.make(result, span, IntrinsicCall{signature.intrinsic, builder.list({operand})});
    return transposes ? convert(builder, call, result.withScalar(type.scalar)) : call;
}

} // namespace

const IntrinsicSignature* findIntrinsic(std::string_view name) {
    const auto found = intrinsicTable().find(name);
    return found == intrinsicTable().end() ? nullptr : &found->second;
}

std::vector<std::string_view> intrinsicNames() {
    std::vector<std::string_view> names;
    for (const auto& entry : intrinsicTable())
        names.push_back(entry.first);
    std::ranges::sort(names);
    return names;
}

bool couldTake(const IntrinsicSignature& signature, const Exprs& arguments) {
    const std::string_view parameters = formFor(signature, arguments.size()).pattern.substr(1);
    return std::ranges::equal(parameters, arguments, [](char letter, const Expr* argument) {
        return letter == 'S' ? argument->type.kind == TypeKind::Sampler : argument->type.isNumeric();
    });
}

const Expr* callIntrinsic(Builder& builder, const IntrinsicSignature& named, const Exprs& arguments, Span span) {
    const IntrinsicSignature signature = formFor(named, arguments.size());
    const std::string_view parameters = signature.pattern.substr(1);
    if (parameters.size() != arguments.size())
        return builder.fail(code::wrongArguments, span,
                            wrongArgumentCount(named.name, parameters.size(), parameters.size(), arguments.size()));
    if (parameters.starts_with('S') && arguments.front()->type.kind == TypeKind::Texture)
        return builder.fail(code::wrongArguments, span,
                            phrase("'{}' takes a sampler; read a texture object with .Sample()", named.name));
    if (!couldTake(signature, arguments))
        return refuseArguments(builder, named.name, arguments, span);
    if (signature.pattern.front() == '*')
        return callIrregular(builder, signature, arguments, span);
    const std::optional<Type> shared = sharedType(signature, arguments);
    if (!shared)
        return refuseArguments(builder, named.name, arguments, span);
    // A 1D texture is a 2D one that is one texel high.
    if (signature.shape == Shape::Line && arguments.front()->type.shape == Shape::Flat) {
        const std::string flatName = "tex2D" + std::string(named.name.substr(5));
        return callIntrinsic(builder, *findIntrinsic(flatName), arguments, span);
    }
    ArgumentBinder binder(builder);
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const Type type = typeOfLetter(parameters[index], *shared, signature.shape);
        const Type& given = arguments[index]->type;
        if (parameters[index] != 'o' && !conversionCost(given, type)) {
            return builder.fail(code::wrongArguments, arguments[index]->span,
                                phrase("'{}' needs a '{}' as argument {}, but is given a '{}'", named.name,
                                       toString(type), index + 1, toString(given)));
        }
        binder.bind(arguments[index], type, parameters[index] == 'o' ? Direction::Out : Direction::In);
    }
    return binder.finish(typeOfLetter(signature.pattern.front(), *shared, signature.shape), span,
                         IntrinsicCall{signature.intrinsic, binder.arguments()});
}

} // namespace sheen::cg
