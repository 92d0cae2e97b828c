#include "editor/text/highlighter.h"

#include "render/compiler/source/text.h"

#include <algorithm>
#include <initializer_list>
#include <utility>

namespace sheen::editor {
namespace {

bool isDigitByte(char byte) {
    return byte >= '0' && byte <= '9';
}

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool isProgramKeyword(std::string_view word) {
    return isAmong(word, {"if",      "else",     "for",      "while",    "do",        "switch",  "case",
                          "default", "break",    "continue", "return",   "discard",   "struct",  "typedef",
                          "cbuffer", "const",    "static",   "uniform",  "inline",    "in",      "out",
                          "inout",   "true",     "false",    "register", "centroid",  "varying", "attribute",
                          "layout",  "triangle", "flat",     "precise",  "row_major", "extern",  "nointerpolation"});
}

bool isProgramType(std::string_view word) {
    for (const std::string_view prefix : {"sampler", "Sampler", "Texture", "RWTexture", "SurfaceOutput", "appdata"}) {
        if (word.starts_with(prefix))
            return true;
    }
    const std::size_t size = std::min(word.find_first_of("1234"), word.size());
    return word.find_first_not_of("1234x", size) == std::string_view::npos &&
           isAmong(word.substr(0, size), {"void", "float", "half", "fixed", "double", "int", "uint", "bool", "matrix",
                                          "vector", "vec", "ivec", "uvec", "bvec", "mat"});
}

CodeStyle programWordStyle(std::string_view word, std::string_view rest) {
    if (isProgramKeyword(word))
        return CodeStyle::Keyword;
    if (isProgramType(word))
        return CodeStyle::Type;
    if (word.starts_with('_') || word.starts_with("unity_"))
        return CodeStyle::Property;
    if (word.starts_with("SV_") || (word.size() > 2 && word == upperCase(word)))
        return CodeStyle::Directive;
    const std::size_t next = rest.find_first_not_of(" \t");
    if (next == std::string_view::npos)
        return CodeStyle::Plain;
    if (rest[next] == '(')
        return CodeStyle::Function;
    // Two names in a row declare the second as one of the first.
    return isWordByte(rest[next]) ? CodeStyle::Type : CodeStyle::Plain;
}

CodeStyle shaderLabWordStyle(std::string_view word) {
    if (word.starts_with('_'))
        return CodeStyle::Property;
    const std::string lower = lowerCase(word);
    if (isAmong(lower, {"shader", "properties", "subshader", "pass", "category", "fallback", "usepass", "grabpass",
                        "customeditor", "dependency"}))
        return CodeStyle::Keyword;
    if (isAmong(lower, {"color", "vector", "float", "range", "int", "integer", "2d", "3d", "cube", "2darray",
                        "cubearray", "rect", "any"}))
        return CodeStyle::Type;
    const bool isCommand =
        isAmong(lower, {"tags",        "lod",      "name",         "cull",    "zwrite",           "ztest",
                        "zclip",       "blend",    "blendop",      "offset",  "colormask",        "stencil",
                        "ref",         "comp",     "readmask",     "fail",    "writemask",        "zfail",
                        "alphatomask", "lighting", "material",     "diffuse", "ambient",          "specular",
                        "shininess",   "emission", "settexture",   "combine", "constantcolor",    "alphatest",
                        "fog",         "mode",     "bindchannels", "bind",    "separatespecular", "colormaterial"});
    return isCommand ? CodeStyle::ShaderLab : CodeStyle::Plain;
}

class LineHighlighter {
public:
    LineHighlighter(std::string_view line, HighlightState& state) : m_line(line), m_state(state) {}

    std::string run() {
        while (m_styles.size() < m_line.size())
            takeToken(m_line.substr(m_styles.size()));
        return std::move(m_styles);
    }

private:
    void take(std::size_t length, CodeStyle style) {
        m_styles.append(std::min(length, m_line.size() - m_styles.size()), static_cast<char>(style));
    }

    static std::size_t wordLength(std::string_view text) {
        return static_cast<std::size_t>(std::ranges::find_if_not(text, isWordByte) - text.begin());
    }

    void takeToken(std::string_view rest) {
        if (m_state.inComment || rest.starts_with("/*")) {
            const std::size_t end = rest.find("*/", m_state.inComment ? 0 : 2);
            m_state.inComment = end == std::string_view::npos;
            take(m_state.inComment ? rest.size() : end + 2, CodeStyle::Comment);
        } else if (rest.starts_with("//")) {
            take(rest.size(), CodeStyle::Comment);
        } else if (rest[0] == '"') {
            take(std::min(rest.find('"', 1), rest.size()) + 1, CodeStyle::String);
        } else if (rest[0] == '#') {
            const std::size_t start = std::min(rest.find_first_not_of(" \t", 1), rest.size());
            m_inPragma = rest.substr(start).starts_with("pragma");
            take(start + wordLength(rest.substr(start)), CodeStyle::Directive);
        } else if (isDigitByte(rest[0]) || (rest[0] == '.' && rest.size() > 1 && isDigitByte(rest[1]))) {
            takeNumber(rest);
        } else if (isWordByte(rest[0])) {
            const std::size_t length = wordLength(rest);
            take(length, wordStyle(rest.substr(0, length), rest.substr(length)));
        } else {
            m_state.depth = std::max(m_state.depth + (rest[0] == '{') - (rest[0] == '}'), 0);
            take(1, rest[0] > ' ' ? CodeStyle::Punctuation : CodeStyle::Plain);
        }
    }

    void takeNumber(std::string_view rest) {
        std::size_t length = 1;
        const auto continuesExponent = [&] {
            return (rest[length] == '-' || rest[length] == '+') && (rest[length - 1] | 0x20) == 'e';
        };
        while (length < rest.size() && (isWordByte(rest[length]) || rest[length] == '.' || continuesExponent()))
            ++length;
        const bool isType = !m_state.inProgram && shaderLabWordStyle(rest.substr(0, length)) == CodeStyle::Type;
        take(length, isType ? CodeStyle::Type : CodeStyle::Number);
    }

    CodeStyle wordStyle(std::string_view word, std::string_view rest) {
        const bool opens =
            isAmong(word, {"CGPROGRAM", "CGINCLUDE", "HLSLPROGRAM", "HLSLINCLUDE", "GLSLPROGRAM", "GLSLINCLUDE"});
        if (opens || isAmong(word, {"ENDCG", "ENDHLSL", "ENDGLSL"})) {
            m_state.inProgram = opens;
            m_state.depth = std::max(m_state.depth + (opens ? 1 : -1), 0);
            return CodeStyle::Keyword;
        }
        if (m_inPragma)
            return std::exchange(m_pragmaNamed, true) ? CodeStyle::Plain : CodeStyle::ShaderLab;
        return m_state.inProgram ? programWordStyle(word, rest) : shaderLabWordStyle(word);
    }

    std::string_view m_line;
    HighlightState& m_state;
    std::string m_styles;
    bool m_inPragma = false;
    bool m_pragmaNamed = false;
};

} // namespace

bool isWordByte(char byte) {
    return isDigitByte(byte) || byte == '_' || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

std::string highlightLine(std::string_view line, HighlightState& state) {
    return LineHighlighter(line, state).run();
}

} // namespace sheen::editor
