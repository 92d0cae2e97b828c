#pragma once

#include "render/compiler/source/source_file.h"

#include <optional>
#include <string_view>

namespace sheen::lab {

/// Reading stops after this many, since the rest of such a file is hardly ShaderLab.
constexpr std::size_t maximumErrors = 100;

enum class TokenKind { Word, Number, String, Symbol, Code, End };

enum class Language { Cg, Hlsl, Glsl };

/// The text between CGPROGRAM and ENDCG, or between their kin.
struct CodeBlock {
    Language language = Language::Cg;
    bool isInclude = false;
    Span opener;
    Span text;
};

struct Token {
    TokenKind kind = TokenKind::End;
    Span span; ///< A string's includes its quotes.
    bool startsLine = false;
    float number = 0;
    CodeBlock code;

    std::string_view text() const { return span.text(); }
    std::string_view unquoted() const;

    /// Whether this is that word, in any letter case, or that symbol.
    bool is(std::string_view spelling) const;
};

/// Cuts ShaderLab into tokens on demand. A code block is a single token.
class Lexer {
public:
    Lexer(const SourceFile& file, Diagnostics& diagnostics);

    Token next();
    void seek(std::uint32_t offset) { m_at = offset; }
    void skipToEnd() { m_at = m_text.size(); }

private:
    bool skipBlanks();
    void readString();
    void readWordOrNumber(Token& token);
    void readCode(Token& token);
    void error(Code code, std::size_t begin, std::size_t end, std::string message);
    Span span(std::size_t begin, std::size_t end) const;

    const SourceFile& m_file;
    std::string_view m_text;
    Diagnostics& m_diagnostics;
    std::size_t m_at = 0;
    bool m_commentsNest = true; ///< Until a "/*" inside a comment has no "*/" of its own.
};

constexpr bool isWordCharacter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || character == '_';
}

/// The whole of `text` as a number.
std::optional<float> parseNumber(std::string_view text);

} // namespace sheen::lab
