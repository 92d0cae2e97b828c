#pragma once

#include "render/compiler/source/precision.h"

#include <optional>
#include <random>
#include <string>
#include <vector>

namespace sheen::test {

/// Every finite half from 0 up, so that a value's place is its bit pattern.
const std::vector<double>& allHalves();

/// Found by search among allHalves(), so it shares no arithmetic with the compiler.
double nearestHalf(double value);

/// Makes expressions that mix `fixed`, `half`, `float` and literals, with the values that a phone gives them. It avoids
/// those that a driver's last bit could tip over.
class NarrowExpressions {
public:
    enum class Kind { Literal, Fixed, Half, Float }; ///< In order of promotion.

    struct Known {
        std::string text;
        Kind kind = Kind::Float;
        double value = 0;
    };

    NarrowExpressions(unsigned seed, Precision precision);

    /// The variables that the expressions name. Their first values have not been rounded yet.
    const std::vector<Known>& variables() const { return m_variables; }
    static const char* typeName(Kind kind);

    Known make(int depth);

private:
    int below(int count) { return static_cast<int>(m_random() % static_cast<unsigned>(count)); }

    double held(Kind kind, double value) const;
    std::optional<Known> result(std::string text, Kind kind, double exact, double doubt) const;
    std::optional<Known> operation(int depth);

    std::mt19937 m_random;
    Precision m_precision;
    std::vector<Known> m_variables;
};

} // namespace sheen::test
