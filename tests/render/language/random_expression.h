#pragma once

#include <array>
#include <random>
#include <string>
#include <vector>

namespace sheen::test {

/// Cg text together with the value that the language's rules give it, worked out without the compiler.
struct KnownExpression {
    enum class Kind { Bool, Int, Float }; ///< In order of promotion.

    std::string text;
    Kind kind = Kind::Float;
    std::vector<double> values;
    int precedence = 100;
};

/// Makes well-typed expressions whose every step is exact in 32 bits, so that no driver may round differently.
class RandomExpressions {
public:
    static constexpr const char* declarations = "float4 reals; int4 wholes;\n";
    static constexpr std::array<float, 4> reals{0.5F, -1.25F, 3, 0};
    static constexpr std::array<float, 4> wholes{2, -3, 0, 7};

    explicit RandomExpressions(unsigned seed) : m_random(seed) {}

    KnownExpression make(int size, int depth);

private:
    int below(int count) { return static_cast<int>(m_random() % static_cast<unsigned>(count)); }

    KnownExpression leaf(int size);
    KnownExpression unary(int size, int depth);
    KnownExpression binary(int size, int depth);
    KnownExpression choice(int size, int depth);
    KnownExpression intrinsic(int size, int depth);
    KnownExpression regrouped(int size, int depth);

    std::mt19937 m_random;
};

} // namespace sheen::test
