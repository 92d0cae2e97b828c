#include "tests/render/language/narrow_expression.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace sheen::test {

const std::vector<double>& allHalves() {
    static const std::vector<double> halves = [] {
        std::vector<double> all;
        for (int bits = 0; bits < 0x7c00; ++bits) {
            const int exponent = bits / 1024;
            all.push_back(exponent == 0 ? std::ldexp(bits, -24) : std::ldexp(1024 + bits % 1024, exponent - 25));
        }
        return all;
    }();
    return halves;
}

double nearestHalf(double value) {
    const std::vector<double>& halves = allHalves();
    const double size = std::abs(value);
    const auto above = std::ranges::upper_bound(halves, size);
    const bool isLast = above == halves.end();
    const double middle = (above[-1] + (isLast ? 65536 : *above)) / 2;
    const bool goesUp = size > middle || (size == middle && (above - halves.begin()) % 2 == 0);
    return std::copysign(!goesUp ? above[-1] : isLast ? INFINITY : *above, value);
}

NarrowExpressions::NarrowExpressions(unsigned seed, Precision precision) : m_random(seed), m_precision(precision) {
    for (const Kind kind : {Kind::Fixed, Kind::Fixed, Kind::Half, Kind::Half, Kind::Half, Kind::Half, Kind::Float}) {
        const double value = std::ldexp(below(16001) - 8000, kind == Kind::Fixed ? -12 : below(20) - 22);
        m_variables.push_back({fmt::format("v{}", m_variables.size()), kind, value});
    }
}

const char* NarrowExpressions::typeName(Kind kind) {
    return kind == Kind::Fixed ? "fixed" : kind == Kind::Half ? "half" : "float";
}

double NarrowExpressions::held(Kind kind, double value) const {
    if (kind == Kind::Fixed && m_precision == Precision::Fixed)
        return std::nearbyint(std::clamp(value, -2.0, 2.0) * 256) / 256;
    return kind == Kind::Fixed || kind == Kind::Half ? nearestHalf(value) : static_cast<float>(value);
}

/// A driver's float may be `doubt` away from `exact`.
std::optional<NarrowExpressions::Known> NarrowExpressions::result(std::string text, Kind kind, double exact,
                                                                  double doubt) const {
    if (!std::isfinite(exact))
        return std::nullopt;
    doubt = std::max(doubt, 2 * std::abs(exact - static_cast<float>(exact)));
    const double value = held(kind, exact);
    const bool isFloat = kind == Kind::Float || kind == Kind::Literal;
    // A driver may regroup the operations on floats, which does no harm only to short ones.
    const bool isSure = isFloat ? doubt == 0 && exact == nearestHalf(exact)
                                : held(kind, exact - doubt) == value && held(kind, exact + doubt) == value;
    return isSure && std::isfinite(value) ? std::optional(Known{std::move(text), kind, value}) : std::nullopt;
}

std::optional<NarrowExpressions::Known> NarrowExpressions::operation(int depth) {
    const Known left = make(depth - 1);
    const Known right = make(depth - 1);
    const Kind kind = std::max(left.kind, right.kind);
    const auto operand = [&](const Known& known) {
        return held(kind == Kind::Fixed && std::abs(known.value) > 2 ? Kind::Half : kind, known.value);
    };
    const double a = operand(left);
    const double b = operand(right);
    const auto both = [&](fmt::format_string<const std::string&, const std::string&> pattern, double exact,
                          double doubt = 0) {
        return result(fmt::format(pattern, left.text, right.text), kind, exact, doubt);
    };
    const auto one = [&](const char* function, double exact, double doubt = 0) {
        return result(fmt::format("{}({})", function, left.text), left.kind, exact, doubt);
    };
    const Kind other = static_cast<Kind>(1 + below(3));
    switch (below(14)) {
    case 0:
    case 1: return both("({} + {})", a + b);
    case 2:
    case 3: return both("({} - {})", a - b);
    case 4:
    case 5: return both("({} * {})", a * b);
    case 6: return both("({} / {})", a / b, std::abs(a / b) * 1e-6);
    case 7: return both("max({}, {})", std::max(a, b));
    case 8: return both("lerp({}, {}, 0.25)", a + (b - a) / 4, (std::abs(a) + std::abs(b)) * 1e-6);
    case 9: return both("({0} < {1} ? {0} : {1})", std::min(a, b));
    case 10: return one("-", -left.value);
    case 11: return one("frac", left.value - std::floor(left.value));
    case 12: return one("sqrt", std::sqrt(left.value), std::sqrt(left.value) * 1e-6);
    default: return result(fmt::format("(({}){})", typeName(other), left.text), other, left.value, 0);
    }
}

NarrowExpressions::Known NarrowExpressions::make(int depth) {
    while (depth > 0) {
        if (const std::optional<Known> known = operation(depth))
            return *known;
    }
    if (below(4) == 0) {
        const double number = below(500) / 100.0;
        return {fmt::format("{:.2f}", number), Kind::Literal, static_cast<float>(number)};
    }
    Known variable = m_variables[static_cast<std::size_t>(below(static_cast<int>(m_variables.size())))];
    variable.value = held(variable.kind, variable.value);
    return variable;
}

} // namespace sheen::test
