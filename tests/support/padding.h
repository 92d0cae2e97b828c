#pragma once

#include <fmt/format.h>

#include <string>

namespace sheen::test {

/// Defines `float heavy(float)`. It compiles quickly, yet its text makes a program large enough to be folded.
inline std::string heavyFunction() {
    const std::string name(200, 'v');
    std::string code = fmt::format("float heavy(float {}) {{\n", name);
    for (int line = 0; line < 64; ++line)
        code += fmt::format("{0} = frac({0} * 1.5);\n", name);
    return code + fmt::format("return {}; }}\n", name);
}

} // namespace sheen::test
