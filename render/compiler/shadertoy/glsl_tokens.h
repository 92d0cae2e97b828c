#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sheen::shadertoy {

struct Token {
    enum class Kind { Word, Number, Sign, Directive };

    Kind kind = Kind::Sign;
    std::string_view text;  ///< A directive's is its whole line, with those that continue it.
    std::string_view space; ///< The white space and comments before it.
};

/// The last token is empty, and holds the space at the end. Any text can be split.
std::vector<Token> splitGlsl(std::string_view code);

} // namespace sheen::shadertoy
