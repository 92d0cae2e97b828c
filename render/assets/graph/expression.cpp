#include "render/assets/graph/expression.h"

#include "render/compiler/source/look_up.h"

#include <algorithm>
#include <cmath>

namespace sheen::assets::graph {
namespace {

using Kind = Expr::Kind;

constexpr std::string_view axisLetters = "xyzw";

bool isSpeltWith(std::string_view text, std::string_view letters) {
    return !text.empty() && text.size() <= 4 && text.find_first_not_of(letters) == std::string_view::npos;
}

bool isUniformConstant(const Expr& expr) {
    return expr.kind == Kind::Constant && isVector(expr.type) &&
           std::ranges::count(expr.numbers, expr.numbers.front()) == std::ssize(expr.numbers);
}

} // namespace

int precedenceOf(std::string_view operation) {
    constexpr std::pair<std::string_view, int> precedences[] = {{"||", 2}, {"&&", 3}, {"==", 4}, {"!=", 4}, {"<", 5},
                                                                {">", 5},  {"<=", 5}, {">=", 5}, {"+", 6},  {"-", 6},
                                                                {"*", 7},  {"/", 7},  {"%", 7}};
    return lookUp(precedences, operation).value_or(0);
}

ExprId ExprBuilder::add(Expr expr) {
    // A name is the same thing whether or not its type was known where it was met.
    const bool isPath = expr.kind == Kind::Name || expr.kind == Kind::Member;
    const auto [entry, isNew] = m_known.try_emplace(
        Key(expr.kind, isPath ? Type::Other : expr.type, expr.text, expr.operands, expr.numbers, expr.index),
        m_exprs.size());
    if (isNew) {
        expr.function = m_function;
        m_exprs.push_back(std::move(expr));
    } else if (m_exprs[entry->second].type == Type::Other) {
        m_exprs[entry->second].type = expr.type;
    }
    return entry->second;
}

ExprId ExprBuilder::constant(Type type, std::vector<float> numbers) {
    const auto width = static_cast<std::size_t>(widthOf(type));
    numbers.resize(isMatrix(type) ? 16 : width);
    if (isMatrix(type)) {
        for (std::size_t index = 0; index < width * width; ++index)
            numbers[index] = numbers[index / width * 4 + index % width];
        numbers.resize(width * width);
    }
    return add({.kind = Kind::Constant, .type = type, .numbers = std::move(numbers)});
}

ExprId ExprBuilder::name(std::string text, Type type) {
    return add({.kind = Kind::Name, .type = type, .text = std::move(text)});
}

ExprId ExprBuilder::call(std::string function, std::vector<ExprId> arguments, Type type) {
    const std::optional<Type> made = typeNamed(function);
    if (made && isVector(*made) && widthOf(*made) > 1)
        return construct(*made, arguments);
    // A blend at full opacity. Where the second is a scalar, the first may be what gives the result its width.
    if (function == "lerp" && arguments.size() == 3 && isNeutral(arguments[2], 1, arguments[1]) &&
        (m_exprs[arguments[1]].type != Type::Float || m_exprs[arguments[0]].type == Type::Float))
        return arguments[1];
    return add({.kind = Kind::Call,
                .type = made.value_or(type),
                .text = std::move(function),
                .operands = std::move(arguments)});
}

ExprId ExprBuilder::construct(Type type, const std::vector<ExprId>& parts) {
    const auto isConstant = [&](ExprId part) { return m_exprs[part].kind == Kind::Constant; };
    if (std::ranges::all_of(parts, isConstant)) {
        std::vector<float> numbers;
        for (const ExprId part : parts)
            numbers.insert(numbers.end(), m_exprs[part].numbers.begin(), m_exprs[part].numbers.end());
        return constant(type, std::move(numbers));
    }
    if (std::ssize(parts) == widthOf(type) && std::ranges::count(parts, parts.front()) == widthOf(type))
        return add({.kind = Kind::Splat, .type = type, .operands = {parts.front()}});
    // The width of one part follows from those of the others.
    const auto isUnknown = [&](ExprId part) { return m_exprs[part].type == Type::Other; };
    if (std::ranges::count_if(parts, isUnknown) == 1) {
        int rest = widthOf(type) + 1;
        for (const ExprId part : parts)
            rest -= widthOf(m_exprs[part].type);
        m_exprs[*std::ranges::find_if(parts, isUnknown)].type = vectorOf(std::max(rest, 1));
    }
    // float3(p.x, p.y, z) is float3(p.xy, z).
    std::vector<ExprId> joined;
    for (const ExprId part : parts) {
        const Expr& next = m_exprs[part];
        const Expr* last = joined.empty() ? nullptr : &m_exprs[joined.back()];
        if (last && last->kind == Kind::Swizzle && next.kind == Kind::Swizzle && last->operands == next.operands)
            joined.back() = swizzle(next.operands.front(), last->text + next.text);
        else
            joined.push_back(part);
    }
    if (joined.size() == 1 && m_exprs[joined.front()].type == type)
        return joined.front();
    return add({.kind = Kind::Construct, .type = type, .operands = std::move(joined)});
}

ExprId ExprBuilder::component(ExprId vector, std::size_t index) {
    const Expr& whole = m_exprs[vector];
    if (isVector(whole.type) && index >= static_cast<std::size_t>(widthOf(whole.type)))
        return constant(Type::Float, {0});
    if (whole.type == Type::Float || whole.type == Type::Bool)
        return vector;
    if (whole.kind == Kind::Constant)
        return constant(Type::Float, {whole.numbers[index]});
    if (whole.kind == Kind::Splat)
        return whole.operands.front();
    if (whole.kind == Kind::Swizzle)
        return component(whole.operands.front(), axisLetters.find(whole.text[index]));
    if (whole.kind == Kind::Construct && std::ssize(whole.operands) == widthOf(whole.type))
        return whole.operands[index];
    const auto isKnown = [&](ExprId part) { return isVector(m_exprs[part].type); };
    if (whole.kind == Kind::Construct && std::ranges::all_of(whole.operands, isKnown)) {
        std::size_t rest = index;
        for (const ExprId part : whole.operands) {
            const auto width = static_cast<std::size_t>(widthOf(m_exprs[part].type));
            if (rest < width)
                return component(part, rest);
            rest -= width;
        }
    }
    return add({.kind = Kind::Swizzle, .type = Type::Float, .text = {axisLetters[index]}, .operands = {vector}});
}

ExprId ExprBuilder::swizzle(ExprId vector, const std::string& letters) {
    const Type type = vectorOf(static_cast<int>(letters.size()));
    if (type == m_exprs[vector].type && axisLetters.starts_with(letters))
        return vector;
    return add({.kind = Kind::Swizzle,
                .type = type,
                .text = letters,
                .operands = {vector},
                .isColor = m_exprs[vector].isColor});
}

ExprId ExprBuilder::member(ExprId object, const std::string& field, Type type) {
    if (const auto part = m_exprs[object].members.find(field); part != m_exprs[object].members.end())
        return part->second;
    const bool isChannels = isSpeltWith(field, "rgba");
    if (!isChannels && !isSpeltWith(field, axisLetters))
        return add({.kind = Kind::Member, .type = type, .text = field, .operands = {object}});
    m_exprs[object].isColor |= isChannels;
    std::vector<ExprId> parts;
    for (const char letter : field)
        parts.push_back(component(object, (isChannels ? "rgba" : axisLetters).find(letter)));
    const ExprId picked =
        parts.size() == 1 ? parts.front() : construct(vectorOf(static_cast<int>(parts.size())), parts);
    if (m_exprs[picked].type == Type::Other)
        m_exprs[picked].type = Type::Float;
    return picked;
}

ExprId ExprBuilder::unary(std::string operation, ExprId operand) {
    const Expr& inner = m_exprs[operand];
    if (operation == "-" && inner.kind == Kind::Constant && isVector(inner.type)) {
        std::vector<float> numbers = inner.numbers;
        for (float& number : numbers)
            number = 0 - number;
        return constant(vectorOf(widthOf(inner.type)), std::move(numbers));
    }
    if (operation == "-" && inner.kind == Kind::Unary && inner.text == "-")
        return inner.operands.front();
    return add({.kind = Kind::Unary, .text = std::move(operation), .operands = {operand}});
}

bool ExprBuilder::isNeutral(ExprId value, float number, ExprId other) const {
    const Expr& expr = m_exprs[value];
    // A vector of ones would also widen a scalar.
    return isUniformConstant(expr) && expr.numbers.front() == number && m_exprs[other].type != Type::Bool &&
           (expr.type == Type::Float || expr.type == m_exprs[other].type);
}

std::optional<ExprId> ExprBuilder::asTiling(ExprId scaled, ExprId offset) {
    const Expr& product = m_exprs[scaled];
    if (m_exprs[offset].kind != Kind::Swizzle || m_exprs[offset].text != "zw" || product.text != "*")
        return std::nullopt;
    const ExprId tiling = m_exprs[offset].operands.front();
    if (m_exprs[tiling].text != "scaleTranslate" || product.operands[1] != swizzle(tiling, "xy"))
        return std::nullopt;
    return add({.kind = Kind::Method,
                .text = "GetTransformedUV",
                .operands = {m_exprs[tiling].operands.front(), product.operands[0]}});
}

ExprId ExprBuilder::binary(std::string operation, ExprId left, ExprId right) {
    const bool isSum = operation == "+" || operation == "-";
    if (isSum || operation == "*" || operation == "/") {
        if (isNeutral(right, isSum ? 0 : 1, left))
            return left;
        if ((operation == "+" || operation == "*") && isNeutral(left, isSum ? 0 : 1, right))
            return right;
    }
    const Expr& second = m_exprs[right];
    const auto isNumber = [](const Expr& expr) { return expr.kind == Kind::Constant && expr.type == Type::Float; };
    if (isSum && isNumber(m_exprs[left]) && isNumber(second)) {
        const float sum = m_exprs[left].numbers.front() + (operation == "+" ? 1.0f : -1.0f) * second.numbers.front();
        // Any other would be spelt with the error of its rounding.
        if (std::abs(sum) < 1e6f && sum * 16 == std::round(sum * 16))
            return constant(Type::Float, {sum});
    }
    if (isSum && isNumber(second) && second.numbers.front() < 0)
        return binary(operation == "+" ? "-" : "+", left, unary("-", right));
    if (const std::optional<ExprId> tiled = operation == "+" ? asTiling(left, right) : std::nullopt)
        return *tiled;
    return add({.kind = Kind::Binary, .text = std::move(operation), .operands = {left, right}});
}

ExprId ExprBuilder::select(ExprId condition, ExprId whenTrue, ExprId whenFalse) {
    const Expr& test = m_exprs[condition];
    if (isUniformConstant(test))
        return test.numbers.front() != 0 ? whenTrue : whenFalse;
    return add({.kind = Kind::Select, .operands = {condition, whenTrue, whenFalse}});
}

std::optional<ExprId> ExprBuilder::convert(ExprId value, Type type) {
    const Expr& expr = m_exprs[value];
    if (expr.type == type)
        return value;
    if (isMatrix(expr.type) && isMatrix(type) && type < expr.type)
        return add({.kind = Kind::Cast, .type = type, .operands = {value}});
    if (!isVector(expr.type) || !isVector(type))
        return std::nullopt;
    if (expr.kind == Kind::Constant && widthOf(expr.type) == 1)
        return constant(type, std::vector<float>(4, expr.numbers.front()));
    if (expr.type == Type::Bool)
        return convert(call("float", {value}), type);
    const int width = widthOf(expr.type);
    if (widthOf(type) <= width)
        return member(value, std::string(axisLetters.substr(0, widthOf(type))));
    std::vector<ExprId> parts{value};
    for (int index = width; index < widthOf(type); ++index)
        parts.push_back(width == 1 ? value : constant(Type::Float, {index == 3 ? 1.0f : 0.0f}));
    return construct(type, parts);
}

ExprId ExprBuilder::append(ExprId first, ExprId second) {
    std::vector<ExprId> parts;
    for (const ExprId vector : {first, second}) {
        for (int index = 0; index < widthOf(m_exprs[vector].type) && parts.size() < 4; ++index)
            parts.push_back(component(vector, static_cast<std::size_t>(index)));
    }
    return construct(vectorOf(static_cast<int>(parts.size())), parts);
}

std::optional<ExprId> ExprBuilder::scalarIn(ExprId value) {
    const Expr& expr = m_exprs[value];
    if (expr.type == Type::Float || expr.type == Type::Bool)
        return value;
    const bool repeats =
        expr.kind == Kind::Swizzle && expr.text.find_first_not_of(expr.text.front()) == std::string::npos;
    if (expr.kind == Kind::Splat || isUniformConstant(expr) || repeats)
        return component(value, 0);
    return std::nullopt;
}

} // namespace sheen::assets::graph
