#include "tests/render/language/random_expression.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sheen::test {
namespace {

using Kind = KnownExpression::Kind;

constexpr int prefixPrecedence = 11;

std::string within(const KnownExpression& expression, int precedence) {
    return expression.precedence < precedence ? "(" + expression.text + ")" : expression.text;
}

double convertedTo(Kind kind, double value) {
    return kind == Kind::Bool ? static_cast<double>(value != 0) : kind == Kind::Int ? std::trunc(value) : value;
}

/// A scalar stands for every component.
double componentOf(const KnownExpression& expression, int index) {
    return expression.values[expression.values.size() == 1 ? 0 : static_cast<std::size_t>(index)];
}

template <class Formula>
std::vector<double> eachOf(int size, Formula formula) {
    std::vector<double> values(static_cast<std::size_t>(size));
    for (int i = 0; i < size; ++i)
        values[static_cast<std::size_t>(i)] = formula(i);
    return values;
}

std::string typeNameOf(Kind kind, int size) {
    constexpr const char* names[] = {"bool", "int", "float"};
    return names[static_cast<int>(kind)] + (size > 1 ? std::to_string(size) : "");
}

bool isExact(double value) {
    return std::abs(value) < 1000 && value * 16 == std::trunc(value * 16);
}

double quotient(double a, double b, Kind kind) {
    int exponent = 0;
    // Drivers divide floats by multiplying with the reciprocal.
    if (b == 0 || (kind == Kind::Float && std::frexp(std::abs(b), &exponent) != 0.5))
        return NAN;
    return convertedTo(kind, a / b);
}

struct OperatorRule {
    const char* symbol;
    int precedence;
    double (*apply)(double, double, Kind);
    bool givesBool = false;
    bool needsInts = false;
};

const OperatorRule operatorRules[] = {
    {"*", 10, [](double a, double b, Kind) { return a * b; }},
    {"/", 10, quotient},
    {"%", 10, [](double a, double b, Kind kind) { return a - b * std::trunc(quotient(a, b, kind)); }},
    {"+", 9, [](double a, double b, Kind) { return a + b; }},
    {"-", 9, [](double a, double b, Kind) { return a - b; }},
    {">>", 8, [](double a, double b, Kind) { return b < 0 || b > 8 ? NAN : std::floor(a / std::exp2(b)); }, false,
     true},
    {"<", 7, [](double a, double b, Kind) -> double { return a < b; }, true},
    {">=", 7, [](double a, double b, Kind) -> double { return a >= b; }, true},
    {"==", 6, [](double a, double b, Kind) -> double { return a == b; }, true},
    {"!=", 6, [](double a, double b, Kind) -> double { return a != b; }, true},
    {"&", 5, [](double a, double b, Kind) -> double { return int(a) & int(b); }, false, true},
    {"^", 4, [](double a, double b, Kind) -> double { return int(a) ^ int(b); }, false, true},
    {"|", 3, [](double a, double b, Kind) -> double { return int(a) | int(b); }, false, true},
    {"&&", 2, [](double a, double b, Kind) -> double { return a != 0 && b != 0; }, true},
    {"||", 1, [](double a, double b, Kind) -> double { return a != 0 || b != 0; }, true},
};

struct FunctionRule {
    const char* name;
    int arity;
    double (*apply)(double, double, double);
};

const FunctionRule functionRules[] = {
    {"abs", 1, [](double a, double, double) { return std::abs(a); }},
    {"floor", 1, [](double a, double, double) { return std::floor(a); }},
    {"ceil", 1, [](double a, double, double) { return std::ceil(a); }},
    {"frac", 1, [](double a, double, double) { return a - std::floor(a); }},
    {"round", 1, [](double a, double, double) { return std::nearbyint(a); }},
    {"saturate", 1, [](double a, double, double) { return std::clamp(a, 0.0, 1.0); }},
    {"min", 2, [](double a, double b, double) { return std::min(a, b); }},
    {"max", 2, [](double a, double b, double) { return std::max(a, b); }},
    {"step", 2, [](double a, double b, double) -> double { return b >= a; }},
    {"fmod", 2, [](double a, double b, double) { return a - b * std::trunc(quotient(a, b, Kind::Float)); }},
    {"lerp", 3, [](double a, double b, double t) { return a + (b - a) * t; }},
    {"mad", 3, [](double a, double b, double c) { return a * b + c; }},
    {"clamp", 3, [](double a, double low, double high) { return std::min(std::max(a, low), high); }},
};

KnownExpression castTo(Kind kind, const KnownExpression& operand) {
    const int size = static_cast<int>(operand.values.size());
    return {fmt::format("({}){}", typeNameOf(kind, size), within(operand, prefixPrecedence)), kind,
            eachOf(size, [&](int i) { return convertedTo(kind, componentOf(operand, i)); }), prefixPrecedence};
}

} // namespace

KnownExpression RandomExpressions::make(int size, int depth) {
    constexpr std::array forms{&RandomExpressions::unary,    &RandomExpressions::binary, &RandomExpressions::binary,
                               &RandomExpressions::binary,   &RandomExpressions::choice, &RandomExpressions::intrinsic,
                               &RandomExpressions::regrouped};
    while (depth > 0) {
        KnownExpression made = (this->*forms[m_random() % forms.size()])(size, depth - 1);
        if (std::all_of(made.values.begin(), made.values.end(), isExact))
            return made;
    }
    return leaf(size);
}

KnownExpression RandomExpressions::leaf(int size) {
    const bool real = below(2) == 0;
    const Kind kind = real ? Kind::Float : Kind::Int;
    if (size == 1 && below(2) == 0) {
        const double value = below(9) * (real ? 0.25 : 1);
        return {real ? fmt::format("{:.2f}", value) : fmt::format("{}", value), kind, {value}};
    }
    KnownExpression made{real ? "reals." : "wholes.", kind};
    for (int i = 0; i < size; ++i) {
        const std::size_t component = m_random() % 4;
        made.text += "xyzw"[component];
        made.values.push_back((real ? reals : wholes)[component]);
    }
    return made;
}

KnownExpression RandomExpressions::unary(int size, int depth) {
    const KnownExpression operand = make(size, depth);
    const int form = below(5);
    if (form < 3)
        return castTo(static_cast<Kind>(form), operand);
    const bool negates = form == 3;
    return {(negates ? "- " : "!") + within(operand, prefixPrecedence),
            negates ? std::max(operand.kind, Kind::Int) : Kind::Bool,
            eachOf(size, [&](int i) { return negates ? -componentOf(operand, i) : componentOf(operand, i) == 0; }),
            prefixPrecedence};
}

KnownExpression RandomExpressions::binary(int size, int depth) {
    const OperatorRule& rule = operatorRules[m_random() % std::size(operatorRules)];
    const int scalarSide = below(4);
    KnownExpression left = make(scalarSide == 0 ? 1 : size, depth);
    KnownExpression right = make(scalarSide == 1 ? 1 : size, depth);
    for (KnownExpression* side : {&left, &right})
        if (rule.needsInts && side->kind != Kind::Int)
            *side = castTo(Kind::Int, *side);
    const Kind kind = std::max({left.kind, right.kind, Kind::Int});
    return {fmt::format("{} {} {}", within(left, rule.precedence), rule.symbol, within(right, rule.precedence + 1)),
            rule.givesBool ? Kind::Bool : kind,
            eachOf(size, [&](int i) { return rule.apply(componentOf(left, i), componentOf(right, i), kind); }),
            rule.precedence};
}

KnownExpression RandomExpressions::choice(int size, int depth) {
    const KnownExpression condition = make(below(2) == 0 ? 1 : size, depth);
    const KnownExpression yes = make(size, depth);
    const KnownExpression no = make(below(2) == 0 ? 1 : size, depth);
    return {fmt::format("{} ? {} : {}", within(condition, 1), yes.text, no.text), std::max(yes.kind, no.kind),
            eachOf(size, [&](int i) { return componentOf(componentOf(condition, i) != 0 ? yes : no, i); }), 0};
}

KnownExpression RandomExpressions::intrinsic(int size, int depth) {
    const FunctionRule& rule = functionRules[m_random() % std::size(functionRules)];
    std::vector arguments{make(size, depth)};
    if (arguments[0].kind != Kind::Float)
        arguments[0] = castTo(Kind::Float, arguments[0]);
    std::string text = fmt::format("{}({}", rule.name, arguments[0].text);
    while (std::ssize(arguments) < rule.arity)
        text += ", " + arguments.emplace_back(make(below(3) == 0 ? 1 : size, depth)).text;
    arguments.resize(3, KnownExpression{.values = {0}});
    return {text + ")", Kind::Float, eachOf(size, [&](int i) {
                return rule.apply(componentOf(arguments[0], i), componentOf(arguments[1], i),
                                  componentOf(arguments[2], i));
            })};
}

KnownExpression RandomExpressions::regrouped(int size, int depth) {
    if (size == 1 || below(2) == 0) {
        const KnownExpression whole = make(1 + below(4), depth);
        KnownExpression made{"(" + whole.text + ").", whole.kind};
        for (int i = 0; i < size; ++i) {
            const std::size_t component = m_random() % whole.values.size();
            made.text += "rgba"[component];
            made.values.push_back(whole.values[component]);
        }
        return made;
    }
    const auto kind = static_cast<Kind>(below(3));
    const int split = 1 + below(size - 1);
    const KnownExpression head = make(split, depth);
    const KnownExpression tail = make(size - split, depth);
    return {fmt::format("{}({}, {})", typeNameOf(kind, size), head.text, tail.text), kind, eachOf(size, [&](int i) {
                return convertedTo(kind, i < split ? componentOf(head, i) : componentOf(tail, i - split));
            })};
}

} // namespace sheen::test
