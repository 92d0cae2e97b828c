#pragma once

#include <string>
#include <string_view>

namespace sheen::editor {

enum class CodeStyle : char {
    Plain,
    Comment,
    Keyword,
    Type,
    Function,
    Number,
    String,
    Directive,
    Property,
    ShaderLab,
    Punctuation
};

/// What one line hands on to the next.
struct HighlightState {
    bool inProgram = false; ///< In Cg or GLSL rather than ShaderLab.
    bool inComment = false;
    int depth = 0; ///< Open braces and program blocks.

    int pack() const { return depth << 2 | inComment << 1 | static_cast<int>(inProgram); }
    static HighlightState unpack(int bits) { return {(bits & 1) != 0, (bits & 2) != 0, bits >> 2}; }
};

/// One CodeStyle for each byte of the line.
std::string highlightLine(std::string_view line, HighlightState& state);

bool isWordByte(char byte);

} // namespace sheen::editor
