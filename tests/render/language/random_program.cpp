#include "tests/render/language/random_program.h"

#include <fmt/format.h>

#include <array>

namespace sheen::test {

std::string RandomProgram::place() {
    constexpr std::array places{"a",
                                "b",
                                "c",
                                "held",
                                "s.first",
                                "s.v.x",
                                "s.v.y",
                                "s.v.yx[0]",
                                "s.list[0]",
                                "s.list[1]",
                                "t.first",
                                "t.v.y",
                                "s.list[int(abs(a)) % 2]"};
    return places.at(m_random() % places.size());
}

std::string RandomProgram::leaf() {
    const int kind = below(10);
    return kind < 2 ? std::to_string(below(3)) : kind < 6 ? fmt::format("_U{}", below(uniforms)) : place();
}

std::string RandomProgram::value(int depth) {
    const int kind = depth == 0 ? 0 : below(8);
    if (kind < 3)
        return leaf();
    const std::string first = value(depth - 1);
    const std::string second = value(depth - 1);
    if (kind == 3)
        return fmt::format("({} ? {} : {})", condition(), first, second);
    return kind == 4 ? fmt::format("min({}, {})", first, second)
                     : fmt::format("({} {} {})", first, "+-*"[kind - 5], second);
}

std::string RandomProgram::condition() {
    const int kind = below(8);
    if (kind > 5) {
        const std::string first = condition();
        return fmt::format("({} {} !({}))", first, kind == 6 ? "&&" : "||", condition());
    }
    const std::string first = kind == 0 ? "x" : leaf();
    return kind == 1 ? first : fmt::format("{} {} {}", first, kind % 2 ? ">" : "==", below(3));
}

std::string RandomProgram::call() {
    const int callee = below(m_functions);
    const char* lent = below(2) ? "s" : "t";
    return fmt::format("f{}(x, clamp({}, -3, 3), {}, c)", callee, value(1), lent);
}

std::string RandomProgram::jump() {
    const int kind = below(3);
    if (kind == 0 && m_loops > 0)
        return "continue;";
    return kind < 2 && m_loops + m_switches > 0 ? "break;" : fmt::format("return {};", leaf());
}

std::string RandomProgram::loop(int depth) {
    const std::string counter = fmt::format("i{}", m_names++);
    const std::string end = leaf();
    ++m_loops;
    const std::string body = statements(depth - 1);
    --m_loops;
    if (below(4) == 0)
        return fmt::format("int {0} = 0; do {{ {2} }} while (++{0} < 3 && {0} < {1});", counter, end, body);
    return fmt::format("for (int {0} = 0; {0} < 3 && {0} < {1}; {0}++) {{ {2} }}", counter, end, body);
}

std::string RandomProgram::cases(int depth) {
    std::string text = fmt::format("switch (int({})) {{", leaf());
    ++m_switches;
    for (const char* label : {"case 0:", "case 2:", "default:", "case 1:"}) {
        if (below(4) == 0)
            continue;
        text += label + statements(depth - 1);
        text += below(4) ? "break;" : "";
    }
    --m_switches;
    return text + "}";
}

std::string RandomProgram::statement(int depth) {
    const int kind = below(depth == 0 ? 7 : 13);
    const std::string target = place();
    if (kind < 3)
        return fmt::format("{} = clamp({}, -3, 3);", target, value(2));
    if (kind == 3)
        return below(2) ? target + "++;" : fmt::format("{} -= _U{};", target, below(uniforms));
    if (kind == 4)
        return std::array{"t = s;", "s.v = t.v.yx;", "t = (State)_U0;"}.at(m_random() % 3);
    if (kind < 7)
        return m_functions > 0 && depth < 2 ? (kind == 5 ? "b = " : "") + call() + ";" : target + " = _U1;";
    if (kind > 10)
        return kind == 11 ? loop(depth) : cases(depth);
    const std::string test = kind == 7 && m_functions > 0 ? call() + " > 0" : condition();
    std::string then = statements(depth - 1);
    then += kind == 8 ? jump() : "";
    return fmt::format("if ({}) {{ {} }} else {{ {} }}", test, then, kind == 9 ? statements(depth - 1) : "");
}

std::string RandomProgram::statements(int depth) {
    std::string text;
    for (int count = 1 + below(2); count > 0; --count)
        text += statement(depth) + "\n";
    return text;
}

std::string RandomProgram::make() {
    std::string text = "float _U0, _U1, _U2, _U3; int _U4; bool _U5;\nstatic float held = _U2;\n"
                       "struct State { float first; float2 v; float list[2]; };\n";
    for (; m_functions < 3; ++m_functions) {
        const std::string first = statements(2);
        text += fmt::format("float f{}(int x, float a, inout State s, out float c) {{\n"
                            "float b = _U3; State t = s; c = 1;\n{}{}return b; }}\n",
                            m_functions, first, statements(1));
    }
    return text + "float4 pixel(int x) { State s = (State)0; float c; float a = f2(x, _U0, s, c);\n"
                  "float b = f1(x, x, s, c); return float4(a + 100 * b, c + 100 * held, s.first, s.v.x + s.list[1]); }";
}

} // namespace sheen::test
