#pragma once

#include <random>
#include <string>
#include <vector>

namespace sheen::test {

/// Makes programs of branches, loops, switches and calls, in which every number is a small whole one, so that no driver
/// may round differently. `float4 pixel(int x)` reads the scalar uniforms _U0, _U1 and so on.
class RandomProgram {
public:
    static constexpr int uniforms = 6;

    explicit RandomProgram(unsigned seed) : m_random(seed) {}

    std::string make();

private:
    int below(int count) { return static_cast<int>(m_random() % static_cast<unsigned>(count)); }

    std::string place();
    std::string leaf();
    std::string value(int depth);
    std::string condition();
    std::string call();
    std::string jump();
    std::string statement(int depth);
    std::string statements(int depth);
    std::string loop(int depth);
    std::string cases(int depth);

    std::mt19937 m_random;
    int m_functions = 0;
    int m_names = 0;
    int m_loops = 0;
    int m_switches = 0;
};

} // namespace sheen::test
