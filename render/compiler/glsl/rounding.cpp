#include "render/compiler/glsl/rounding.h"

#include "render/compiler/glsl/operators.h"
#include "render/compiler/glsl/rounding_switches.h"

#include <algorithm>

namespace sheen::glsl {
namespace {

using cg::NumberFormat;

constexpr const char* overflowFlag = "bool sheen_overflowed = false;";

/// A comparison of each component of the scalar or vector `left`.
std::string compared(Prelude& prelude, cg::BinaryOp op, const Value& left, double right) {
    return binary(prelude, op, left, prelude.fill(left.type, number(right, cg::Scalar::Float))).text;
}

// Scaling by a power of two is exact in any order, so no optimiser can change the result. The step comes from the
// exponent's bits, and stops shrinking where the subnormals begin. packHalf2x16 is too new, and may round as it likes.
std::string halfRounding(Prelude& prelude, const cg::Type& type) {
    return fmt::format("{1} bits = floatBitsToUint(a);\n"
                       "{1} exponent = clamp(bits & 0x7f800000u, 0x38800000u, 0x47800000u);\n"
                       "{0} steps = roundEven(a * uintBitsToFloat(0x84000000u - exponent));\n"
                       "{0} b = steps * uintBitsToFloat(exponent - 0x05000000u);\n"
                       "return mix(b, uintBitsToFloat((bits & 0x80000000u) | 0x7f800000u), {2});",
                       prelude.typeName(type), prelude.typeName(type.withScalar(cg::Scalar::Uint)),
                       compared(prelude, cg::BinaryOp::Greater, {"abs(b)", type}, cg::largestHalf));
}

std::string fixedRounding(Prelude& prelude, const cg::Type& type) {
    return fmt::format("return mix(roundEven(clamp(a, -{1:.1f}, {1:.1f}) * {2:.1f}) * {3}, {0}(0.0), isnan(a));",
                       prelude.typeName(type), cg::largestFixed, 1 / cg::fixedStep, cg::fixedStep);
}

Value roundedVector(Prelude& prelude, const Value& value, NumberFormat format) {
    const bool isFixed = format == NumberFormat::Fixed;
    const std::string name =
        prelude.function(isFixed ? "fixed" : "half", value.type, prelude.typeName(value.type) + " a",
                         (isFixed ? fixedRounding : halfRounding)(prelude, value.type));
    return call(name, value.type, {value});
}

void declareSwitches(Prelude& prelude) {
    const std::string name = RoundingSwitches::uniformName;
    std::vector<Uniform>& uniforms = prelude.draft().program.uniforms;
    if (std::ranges::count(uniforms, name, &Uniform::name) == 0)
        uniforms.push_back({.name = name, .glslName = name, .columns = 4});
    prelude.declare(fmt::format("uniform vec4 {};", name));
    prelude.declare(overflowFlag);
}

Value switchedRounding(Prelude& prelude, const Value& value, NumberFormat format, int line) {
    declareSwitches(prelude);
    const cg::Type& type = value.type;
    const Value lost{"(abs(a) - abs(b))", type};
    // A finite half that overflows gains an infinity, and a clamped fixed loses more than rounding can.
    const std::string overflows = format == NumberFormat::Fixed
                                      ? compared(prelude, cg::BinaryOp::Greater, lost, cg::fixedStep / 2)
                                      : compared(prelude, cg::BinaryOp::Less, lost, -cg::largestHalf);
    const std::string body = fmt::format(
        "{0} b = {1};\n"
        "bool isOn = line >= {2}.x && line < {2}.y, marks = {2}.z > 0.5;\n"
        "{3} overflows = {4};\n"
        "sheen_overflowed = sheen_overflowed || (isOn && marks && {5}(overflows));\n"
        "return isOn ? (marks ? mix(a, b, overflows) : b) : a;",
        prelude.typeName(type), roundedVector(prelude, {"a", type}, format).text, RoundingSwitches::uniformName,
        prelude.typeName(type.withScalar(cg::Scalar::Bool)), overflows, type.size() > 1 ? "any" : "");
    const std::string name = prelude.function("switched", type, prelude.typeName(type) + " a, float line", body);
    return call(name, type, {value, number(line, cg::Scalar::Float)});
}

} // namespace

Value rounded(Prelude& prelude, const Value& value, NumberFormat format, const Span& span) {
    if (format == NumberFormat::Float)
        return value;
    const cg::Type& type = value.type;
    if (type.isArray()) {
        const std::string body = fmt::format("for (int i = 0; i < {}; ++i) a[i] = {};\nreturn a;", type.length,
                                             rounded(prelude, {"a[i]", *type.element}, format, span).text);
        return call(prelude.function("roundAll", type, prelude.typeName(type) + " a", body), type, {value});
    }
    RoundingSwitches* switches = prelude.draft().switches;
    return rowByRow(prelude, std::span(&value, 1), [&](std::span<const Value> row) {
        return switches ? switchedRounding(prelude, row[0], format, switches->numberOf(span.location()))
                        : roundedVector(prelude, row[0], format);
    });
}

Value roundedInput(Prelude& prelude, const Value& value, const cg::Type& type, const Span& span) {
    return rounded(prelude, value, cg::formatOf(type, prelude.draft().precision), span);
}

void markOverflow(Prelude& prelude, const Value& color, Lines& body) {
    if (!prelude.draft().switches || color.type != float4Type)
        return;
    prelude.declare(overflowFlag);
    body.add(fmt::format("if (sheen_overflowed) {0} = vec4(step({0}.rgb, vec3(0.5)), 1.0);", color.text));
}

} // namespace sheen::glsl
