#include "render/compiler/glsl/intrinsics.h"

#include "render/compiler/cg/intrinsic_traits.h"
#include "render/compiler/glsl/codes.h"
#include "render/compiler/glsl/operators.h"

namespace sheen::glsl {
namespace {

using cg::Intrinsic;
using cg::Scalar;

/// The GLSL function that takes the same arguments and means the same, if there is one.
const char* sameInGlsl(Intrinsic intrinsic) {
    switch (intrinsic) {
    case Intrinsic::Abs: return "abs";
    case Intrinsic::Acos: return "acos";
    case Intrinsic::Asin: return "asin";
    case Intrinsic::Atan:
    case Intrinsic::Atan2: return "atan";
    case Intrinsic::Ceil: return "ceil";
    case Intrinsic::Cos: return "cos";
    case Intrinsic::Cosh: return "cosh";
    case Intrinsic::Cross: return "cross";
    case Intrinsic::Ddx:
    case Intrinsic::DdxCoarse:
    case Intrinsic::DdxFine: return "dFdx";
    case Intrinsic::Ddy:
    case Intrinsic::DdyCoarse:
    case Intrinsic::DdyFine: return "dFdy";
    case Intrinsic::Degrees: return "degrees";
    case Intrinsic::Determinant: return "determinant";
    case Intrinsic::Distance: return "distance";
    case Intrinsic::Dot: return "dot";
    case Intrinsic::Exp: return "exp";
    case Intrinsic::Exp2: return "exp2";
    case Intrinsic::FaceForward: return "faceforward";
    case Intrinsic::Floor: return "floor";
    case Intrinsic::Frac: return "fract";
    case Intrinsic::Fwidth: return "fwidth";
    case Intrinsic::IsInf: return "isinf";
    case Intrinsic::IsNan: return "isnan";
    case Intrinsic::Length: return "length";
    case Intrinsic::Lerp: return "mix";
    case Intrinsic::Log: return "log";
    case Intrinsic::Log2: return "log2";
    case Intrinsic::Max: return "max";
    case Intrinsic::Min: return "min";
    case Intrinsic::Modf: return "modf";
    case Intrinsic::Normalize: return "normalize";
    case Intrinsic::Pow: return "pow";
    case Intrinsic::Radians: return "radians";
    case Intrinsic::Reflect: return "reflect";
    case Intrinsic::Refract: return "refract";
    case Intrinsic::ReverseBits: return "bitfieldReverse";
    case Intrinsic::Round: return "roundEven";
    case Intrinsic::Rsqrt: return "inversesqrt";
    case Intrinsic::Sin: return "sin";
    case Intrinsic::Sinh: return "sinh";
    case Intrinsic::Smoothstep: return "smoothstep";
    case Intrinsic::Sqrt: return "sqrt";
    case Intrinsic::Step: return "step";
    case Intrinsic::Tan: return "tan";
    case Intrinsic::Tanh: return "tanh";
    case Intrinsic::Trunc: return "trunc";
    default: return nullptr;
    }
}

/// The result in terms of parameters a, b and c, where $ stands for the result's type.
std::pair<const char*, const char*> formulaOf(Intrinsic intrinsic) {
    switch (intrinsic) {
    case Intrinsic::Log10: return {"log10", "log2(a) * 0.30102999566"};
    case Intrinsic::Rcp: return {"rcp", "1.0 / a"};
    case Intrinsic::Ldexp: return {"ldexp", "a * exp2(b)"};
    case Intrinsic::Mad: return {"mad", "a * b + c"};
    case Intrinsic::Lit: return {"lit", "vec4(1.0, max(a, 0.0), a < 0.0 || b < 0.0 ? 0.0 : pow(b, c), 1.0)"};
    case Intrinsic::Dst: return {"dst", "vec4(1.0, a.y * b.y, a.z, b.w)"};
    case Intrinsic::D3dColorToUbyte4: return {"colorToBytes", "ivec4(a.zyxw * 255.001953)"};
    case Intrinsic::Sign: return {"sign", "$(sign(a))"};
    case Intrinsic::CountBits: return {"countbits", "$(bitCount(a))"};
    case Intrinsic::FirstBitHigh: return {"firstbithigh", "$(findMSB(a))"};
    case Intrinsic::FirstBitLow: return {"firstbitlow", "$(findLSB(a))"};
    default: return {};
    }
}

Value eachComponent(Prelude& prelude, std::string_view name, const cg::Type& result, const Value& argument,
                    fmt::format_string<std::string> pattern) {
    return prelude.viaFunction(name, std::span(&argument, 1), [&](std::span<const Value> vector) {
        std::vector<Value> parts;
        for (int i = 0; i < result.size(); ++i)
            parts.push_back({fmt::format(pattern, vector[0].component(i).text), cg::scalarType(result.scalar)});
        return prelude.construct(result, parts);
    });
}

Value reinterpretBits(Prelude& prelude, const Value& value, const cg::Type& result) {
    if (value.type.scalar == Scalar::Float && result.scalar != Scalar::Float)
        return call(result.scalar == Scalar::Int ? "floatBitsToInt" : "floatBitsToUint", result, {value});
    if (value.type.scalar != Scalar::Float && result.scalar == Scalar::Float)
        return call(value.type.scalar == Scalar::Int ? "intBitsToFloat" : "uintBitsToFloat", result, {value});
    return convertScalars(prelude, value, result.scalar);
}

/// Joins the components of a scalar, vector or matrix with one operator.
Value fold(Prelude& prelude, std::string_view name, cg::BinaryOp op, const Value& value) {
    return prelude.viaFunction(name, std::span(&value, 1), [&](std::span<const Value> parameter) {
        Value total = parameter[0].component(0);
        for (int i = 1; i < value.type.size(); ++i)
            total = binary(prelude, op, total, parameter[0].component(i));
        return total;
    });
}

Value reduceTruth(Prelude& prelude, Intrinsic intrinsic, const Value& truths) {
    const bool all = intrinsic == Intrinsic::All;
    if (isGrid(truths.type))
        return fold(prelude, all ? "all" : "any", all ? cg::BinaryOp::And : cg::BinaryOp::Or, truths);
    return truths.type.size() == 1 ? truths : call(all ? "all" : "any", boolType, {truths});
}

// With rows held as columns, every product is the transpose's: the operands swap.
Value matrixProduct(const cg::Type& result, const Value& left, const Value& right) {
    if (result.size() == 1)
        return call("dot", result, {left, right});
    if (isGrid(result) && !isGrid(left.type))
        return call("outerProduct", result, {right, left});
    return infix(right, "*", left, Precedence::Product, result);
}

Value procedure(Prelude& prelude, std::string_view name, const cg::Type& result, std::span<const Value> arguments,
                std::string_view body) {
    std::string parameters = prelude.typeName(arguments[0].type) + " a";
    for (std::size_t i = 1; i < arguments.size(); ++i)
        parameters += fmt::format(", out {} {}", prelude.typeName(arguments[i].type), "abc"[i]);
    return call(prelude.function(name, result, parameters, body), result, arguments);
}

Value clipCall(Prelude& prelude, const Value& value, const Span& span) {
    const Value negative = binary(prelude, cg::BinaryOp::Less, {"a", value.type}, prelude.zero(value.type));
    const std::string body = fmt::format("if ({}) {{ discard; }}", reduceTruth(prelude, Intrinsic::Any, negative).text);
    return procedure(prelude, "clip", cg::voidType, std::span(&value, 1),
                     inFragmentStage(prelude, "clip", span) ? body : "");
}

/// Those that work on each component alone, given scalars or vectors.
Value componentwise(Prelude& prelude, Intrinsic intrinsic, Scalar scalar, std::span<const Value> arguments) {
    const Value& first = arguments[0];
    const cg::Type result = first.type.withScalar(scalar);
    switch (intrinsic) {
    case Intrinsic::Saturate:
        return call("clamp", result, {first, number(0, scalar), number(1, scalar)});
        // GLSL leaves clamp() undefined when the bounds cross, and NVIDIA's then gives the other one.
    case Intrinsic::Clamp: return call("min", result, {call("max", result, {first, arguments[1]}), arguments[2]});
    case Intrinsic::Fmod: return binary(prelude, cg::BinaryOp::Remainder, first, arguments[1]);
    case Intrinsic::IsFinite: {
        const Value largest = prelude.fill(first.type, number(3.4028234663852886e38, Scalar::Float));
        return binary(prelude, cg::BinaryOp::LessEqual, call("abs", first.type, {first}), largest);
    }
    case Intrinsic::AsFloat:
    case Intrinsic::AsInt:
    case Intrinsic::AsUint: return reinterpretBits(prelude, first, result);
    case Intrinsic::F16ToF32:
        prelude.draft().requireVersion430();
        return eachComponent(prelude, "f16tof32", result, first, "unpackHalf2x16({}).x");
    case Intrinsic::F32ToF16:
        prelude.draft().requireVersion430();
        return eachComponent(prelude, "f32tof16", result, first, "packHalf2x16(vec2({}, 0.0))");
    default: break;
    }
    if (intrinsic == Intrinsic::Abs && scalar == Scalar::Uint)
        return first;
    if (const char* name = sameInGlsl(intrinsic))
        return call(name, result, arguments);
    std::string formula = formulaOf(intrinsic).second;
    if (formula.starts_with('$'))
        formula.replace(0, 1, prelude.typeName(result));
    const cg::Type type = intrinsic == Intrinsic::Lit ? float4Type : result;
    return prelude.viaFunction(formulaOf(intrinsic).first, arguments, [&](std::span<const Value>) {
        return Value{formula, type};
    });
}

} // namespace

Value mathIntrinsic(Prelude& prelude, Intrinsic intrinsic, const cg::Type& result, std::span<const Value> arguments,
                    const Span& span) {
    if (cg::traitsOf(intrinsic).family == cg::IntrinsicFamily::Derivative &&
        !inFragmentStage(prelude, "ddx, ddy, fwidth", span))
        return prelude.zero(result);
    switch (intrinsic) {
    case Intrinsic::All:
    case Intrinsic::Any: return reduceTruth(prelude, intrinsic, arguments[0]);
    case Intrinsic::Clip: return clipCall(prelude, arguments[0], span);
    case Intrinsic::Mul: return matrixProduct(result, arguments[0], arguments[1]);
    case Intrinsic::Transpose:
        return isGrid(result) ? call("transpose", result, arguments)
                              : Value{arguments[0].text, result, arguments[0].precedence};
    case Intrinsic::Determinant:
        return arguments[0].type.size() == 1 ? arguments[0] : call("determinant", result, arguments);
    case Intrinsic::Dot:
        if (result.scalar != Scalar::Float)
            return fold(prelude, "sum", cg::BinaryOp::Add,
                        binary(prelude, cg::BinaryOp::Multiply, arguments[0], arguments[1]));
        [[fallthrough]];
    case Intrinsic::Length:
    case Intrinsic::Distance: return call(sameInGlsl(intrinsic), result, arguments);
    case Intrinsic::SinCos: return procedure(prelude, "sincos", result, arguments, "b = sin(a);\nc = cos(a);");
    case Intrinsic::Frexp:
        return procedure(prelude, "frexp", result, arguments,
                         fmt::format("{0} e;\n{1} m = frexp(a, e);\nb = {1}(e);\nreturn m;",
                                     prelude.typeName(result.withScalar(Scalar::Int)), prelude.typeName(result)));
    case Intrinsic::Noise:
        prelude.draft().warning(code::approximatedIntrinsic, span,
                                phrase("no graphics card implements noise(), so it gives 0"));
        return prelude.zero(result);
    case Intrinsic::MemoryBarrier: prelude.draft().requireVersion430(); return {"memoryBarrier()", result};
    case Intrinsic::GroupBarrier:
        prelude.draft().error(code::computeOnly, span,
                              phrase("this barrier needs a thread group, which only a compute shader has"));
        return {"0", result};
    // Inputs reach the author's function as copies, which can no longer be interpolated elsewhere.
    case Intrinsic::EvaluateAtCentroid:
    case Intrinsic::EvaluateAtSample:
    case Intrinsic::EvaluateSnapped:
        prelude.draft().warning(code::approximatedIntrinsic, span,
                                phrase("this gives the value at the pixel's centre here"));
        return arguments[0];
    case Intrinsic::SampleCount:
        return inFragmentStage(prelude, "GetRenderTargetSampleCount", span) ? Value{"uint(gl_NumSamples)", result}
                                                                            : prelude.zero(result);
    case Intrinsic::SamplePosition:
        prelude.draft().warning(code::approximatedIntrinsic, span, phrase("sample positions are all (0, 0) here"));
        return prelude.zero(result);
    default:
        return rowByRow(prelude, arguments, [&](std::span<const Value> rows) {
            return componentwise(prelude, intrinsic, result.scalar, rows);
        });
    }
}

Value wholePower(Prelude& prelude, const Value& base, int exponent) {
    if (exponent == 1)
        return base;
    return prelude.viaFunction(fmt::format("pow{}", exponent), std::span(&base, 1), [&](std::span<const Value> a) {
        const Value square = binary(prelude, cg::BinaryOp::Multiply, a[0], a[0]);
        const Value even = wholePower(prelude, square, exponent / 2);
        return exponent % 2 == 0 ? even : binary(prelude, cg::BinaryOp::Multiply, even, a[0]);
    });
}

bool inFragmentStage(Prelude& prelude, std::string_view what, const Span& span) {
    if (prelude.stage() == Stage::Fragment)
        return true;
    prelude.draft().warning(code::fragmentOnly, span,
                            phrase("{} works only on pixels, and here it is reached from another stage", what));
    return false;
}

} // namespace sheen::glsl
