#include "render/compiler/shadertoy/calls.h"

#include <fmt/format.h>

#include <algorithm>

namespace sheen::shadertoy {
namespace {

bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

Type widestOf(const Arguments& arguments) {
    Type widest;
    for (const Value& argument : arguments) {
        if (argument.type.name.empty())
            return widest.size > 1 ? widest : Type();
        if (widest.name.empty() || argument.type.components() > widest.components())
            widest = argument.type;
    }
    return widest;
}

/// GLSL puts a lone number on the diagonal, and fills out a smaller matrix from the identity.
Value constructMatrix(const Type& type, const Value& from) {
    std::vector<std::string> cells;
    for (int column = 0; column < type.size; ++column) {
        for (int row = 0; row < type.rows; ++row) {
            const bool isGiven = from.type.isMatrix() && column < from.type.size && row < from.type.rows;
            cells.push_back(isGiven              ? fmt::format("{}[{}][{}]", from.operand(), column, row)
                            : column != row      ? "0"
                            : from.type.rows > 0 ? "1"
                                                 : from.code);
        }
    }
    return {{}, fmt::format("{}({})", type.spelling(), fmt::join(cells, ", ")), type};
}

Value sample(std::string_view name, const Arguments& given, Needs& needs) {
    const std::string& sampler = given[0].code;
    const std::string& at = given[1].code;
    const bool isChannel = needs.channels.contains(sampler);
    const bool isCube = given[0].type.name == "samplerCUBE" || (isChannel && given[1].type.size == 3);
    if (isChannel && isCube)
        needs.channels[sampler] = "Cube";
    const bool isVolume = given[0].type.name == "sampler3D";
    const std::string function = isCube ? "texCUBE" : isVolume ? "tex3D" : "tex2D";
    const Type color{"float", 4};
    if (name == "textureSize" || name == "texelFetch") {
        needs.sizes.insert(sampler);
        if (name == "textureSize")
            return {{}, fmt::format("int2({}_TexelSize.zw)", sampler), {"int", 2}};
        return {{},
                fmt::format("tex2Dlod({0}, float4(({1} + 0.5) * {0}_TexelSize.xy, 0, 0))", sampler, given[1].operand()),
                color};
    }
    if (given.size() != 3)
        return {{}, callText(function + (name == "textureGrad" ? "grad" : ""), given), color};
    return {{},
            fmt::format("{}{}({}, float4({}, {}{}))", function, name == "textureLod" ? "lod" : "bias", sampler, at,
                        isCube || isVolume ? "" : "0, ", given[2].code),
            color};
}

/// Cg lacks these. Each is the formula of the GLSL specification.
std::optional<Value> spelledOut(std::string_view name, const Arguments& given) {
    const std::string x = given[0].operand();
    if (name == "not")
        return Value{{}, '!' + x, given[0].type, true};
    if (name == "asinh" || name == "acosh")
        return Value{
            {}, fmt::format("log({0} + sqrt({0} * {0} {1} 1))", x, name == "asinh" ? '+' : '-'), given[0].type};
    if (name == "atanh")
        return Value{{}, fmt::format("(0.5 * log((1 + {0}) / (1 - {0})))", x), given[0].type};
    if (given.size() != 2)
        return std::nullopt;
    if (const std::string_view sign = operatorOfFunction(name); !sign.empty())
        return Value{{},
                     fmt::format("({} {} {})", x, sign, given[1].operand()),
                     sign == "*" ? given[0].type : Type{"bool", given[0].type.size}};
    if (name == "outerProduct")
        return Value{{},
                     fmt::format("mul(float{}x1({}), float1x{}({}))", given[1].type.size, given[1].code,
                                 given[0].type.size, given[0].code),
                     {"float", given[1].type.size, given[0].type.size}};
    return std::nullopt;
}

} // namespace

std::string callText(std::string_view name, const Arguments& arguments) {
    std::string text = std::string(name) + '(';
    for (const Value& argument : arguments)
        text += (&argument == arguments.data() ? "" : ",") + argument.written();
    return text + ')';
}

Value construct(const Type& type, const std::string& spelling, const Arguments& arguments) {
    if (arguments.size() != 1 || arguments.front().isList) {
        // GLSL drops what the last argument has too much of.
        Arguments fitted = arguments;
        int lacking = type.components();
        for (Value& argument : fitted) {
            if (&argument == &fitted.back() && argument.type.isVector() && lacking > 0 &&
                argument.type.size > lacking &&
                std::ranges::all_of(fitted, [](const Value& one) { return one.type.isNumeric(); }))
                argument.code = argument.operand() + '.' + std::string("xyzw", static_cast<std::size_t>(lacking));
            lacking -= argument.type.components();
        }
        return {{}, callText(spelling, fitted), type};
    }
    const Value& from = arguments.front();
    if (type.isMatrix() &&
        (from.type.isScalar() || (from.type.isMatrix() && from.type.components() < type.components())))
        return constructMatrix(type, from);
    if (type.isMatrix() ? !from.type.isMatrix() : from.type.isNumeric() && from.type.components() == type.size)
        return {{}, callText(spelling, arguments), type};
    const bool isLiteral = from.code.find_first_not_of("-.0123456789") == std::string::npos;
    if (isLiteral)
        return {{},
                fmt::format("{}({})", spelling,
                            fmt::join(std::vector(static_cast<std::size_t>(type.size), from.code), ", ")),
                type};
    // A cast repeats a number and cuts a vector short, as the constructor did.
    return {{}, fmt::format("(({}){})", spelling, from.operand()), type};
}

Value callBuiltIn(std::string_view name, const Arguments& arguments, Needs& needs) {
    if (arguments.empty())
        return {{}, callText(name, arguments)};
    if (arguments.size() > 1 &&
        isAnyOf(name, {"texture", "texture2D", "textureLod", "textureGrad", "texelFetch", "textureSize"}))
        return sample(name, arguments, needs);
    if (std::optional<Value> value = spelledOut(name, arguments))
        return std::move(*value);

    Type type = widestOf(arguments);
    if (name == "mod" && type.isNumeric())
        needs.mod.insert(type.size);
    else if (name == "mod")
        needs.mod.insert({1, 2, 3, 4});
    else if (name == "inverse")
        needs.inverse.merge(type.isMatrix() ? std::set{type.size} : std::set{2, 3, 4});
    else if (name == "transpose" && type.isMatrix())
        std::swap(type.size, type.rows);
    else if (isAnyOf(name, {"length", "distance", "dot", "determinant"}))
        type = {"float"};
    else if (isAnyOf(name, {"any", "all"}))
        type = {"bool"};
    const std::string_view renamed = name == "atan" && arguments.size() == 2 ? "atan2" : renamedFunction(name);
    return {{}, callText(renamed.empty() ? name : renamed, arguments), type};
}

Value operate(const Value& left, std::string_view space, std::string_view sign, const Value& right) {
    const auto isProduct = [](const Type& matrix, const Type& other) {
        return matrix.isMatrix() && other.isNumeric() && !other.isScalar();
    };
    if ((sign == "*" || sign == "*=") && (isProduct(left.type, right.type) || isProduct(right.type, left.type))) {
        // Each matrix is held transposed, so the factors change places.
        const Type type = !left.type.isMatrix()    ? Type{"float", right.type.size}
                          : !right.type.isMatrix() ? Type{"float", left.type.rows}
                                                   : Type{"float", right.type.size, left.type.rows};
        const std::string_view kept = right.space.find('\n') == std::string::npos ? "" : std::string_view(right.space);
        const std::string product = fmt::format("mul({}{}, {})", kept, right.code, left.code);
        return sign == "*" ? Value{left.space, product, type}
                           : Value{left.space, left.code + " = " + product, type, true};
    }
    Value result{left.space, fmt::format("{}{}{}{}", left.code, space, sign == "^^" ? "!=" : sign, right.written()),
                 widestOf({left, right}), true};
    if (isAnyOf(sign, {"==", "!="}) && result.type.size > 1)
        return {left.space, fmt::format("{}({})", sign == "==" ? "all" : "any", result.code), {"bool"}};
    if (isAnyOf(sign, {"==", "!=", "<", ">", "<=", ">=", "&&", "||", "^^"}))
        result.type = {"bool"};
    else if (sign.ends_with('='))
        result.type = left.type;
    else if (sign == ",")
        result.type = right.type;
    return result;
}

} // namespace sheen::shadertoy
