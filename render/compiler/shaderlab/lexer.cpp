#include "render/compiler/shaderlab/lexer.h"

#include "render/compiler/shaderlab/codes.h"
#include "render/compiler/source/characters.h"
#include "render/compiler/source/text.h"
#include "render/compiler/source/utf8.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <limits>

namespace sheen::lab {
namespace {

struct Opener {
    std::string_view word;
    std::string_view closer;
    Language language;
    bool isInclude;
};

constexpr std::array<Opener, 6> openers{{
    {"CGPROGRAM", "ENDCG", Language::Cg, false},
    {"CGINCLUDE", "ENDCG", Language::Cg, true},
    {"HLSLPROGRAM", "ENDHLSL", Language::Hlsl, false},
    {"HLSLINCLUDE", "ENDHLSL", Language::Hlsl, true},
    {"GLSLPROGRAM", "ENDGLSL", Language::Glsl, false},
    {"GLSLINCLUDE", "ENDGLSL", Language::Glsl, true},
}};

const Opener* findOpener(std::string_view word) {
    const auto found = std::ranges::find(openers, word, &Opener::word);
    return found == openers.end() ? nullptr : &*found;
}

bool isCloser(std::string_view word) {
    return std::ranges::find(openers, word, &Opener::closer) != openers.end();
}

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

std::size_t wordEnd(std::string_view text, std::size_t at) {
    while (at < text.size() && isWordCharacter(text[at]))
        ++at;
    return at;
}

std::size_t blankLength(std::string_view text) {
    const auto first = static_cast<unsigned char>(text[0]);
    return first <= ' ' ? 1 : first < 0x80 ? 0 : unicodeBlankSize(text);
}

/// The bytes of the comment that `text` starts with, without its line end, or 0. An unclosed comment counts as none.
std::size_t commentLength(std::string_view text) {
    if (text.starts_with("//"))
        return std::min(text.find('\n'), text.size());
    const std::size_t close = text.starts_with("/*") ? text.find("*/", 2) : std::string_view::npos;
    return close == std::string_view::npos ? 0 : close + 2;
}

/// Tells text that runs over several lines from text whose closing mark was forgotten, where the next mark opens other
/// text.
bool canFollowString(std::string_view rest) {
    const std::string_view next = rest.substr(std::min(rest.find_first_not_of(" \t\n"), rest.size()), 1);
    return next == "," || next == "{" || next == "}";
}

/// The bytes of the block comment that `text` starts with, counting those nested in it; 0 if they do not pair up.
std::size_t nestedCommentLength(std::string_view text) {
    int depth = 0;
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        const std::string_view pair = text.substr(at, 2);
        if (pair != "/*" && pair != "*/")
            continue;
        depth += pair == "/*" ? 1 : -1;
        ++at;
        if (depth == 0)
            return at + 1;
    }
    return 0;
}

} // namespace

std::optional<float> parseNumber(std::string_view text) {
    float value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

std::string_view Token::unquoted() const {
    const std::string_view inner = text().substr(1);
    return inner.ends_with('"') ? inner.substr(0, inner.size() - 1) : inner;
}

bool Token::is(std::string_view spelling) const {
    return (kind == TokenKind::Word || kind == TokenKind::Symbol) && span.end - span.begin == spelling.size() &&
           equalsIgnoringCase(text(), spelling);
}

Lexer::Lexer(const SourceFile& file, Diagnostics& diagnostics)
    : m_file(file), m_text(file.text()), m_diagnostics(diagnostics) {}

Span Lexer::span(std::size_t begin, std::size_t end) const {
    return {&m_file, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
}

void Lexer::error(Code code, std::size_t begin, std::size_t end, std::string message) {
    if (m_diagnostics.size() < maximumErrors)
        m_diagnostics.push_back(Diagnostic::error(code, span(begin, end).location(), std::move(message)));
}

/// Returns whether a line ended. Unity passes over semicolons and lines that start with '#'.
bool Lexer::skipBlanks() {
    const std::size_t begin = m_at;
    while (m_at < m_text.size()) {
        const std::string_view rest = m_text.substr(m_at);
        if (const std::size_t blank = blankLength(rest)) {
            m_at += blank;
        } else if (rest[0] != '/' && rest[0] != ';' && rest[0] != '#') {
            break;
        } else if (m_commentsNest && rest.starts_with("/*")) {
            const std::size_t length = nestedCommentLength(rest);
            m_commentsNest = length > 0;
            m_at += length;
        } else if (const std::size_t length = commentLength(rest)) {
            m_at += length;
        } else if (rest[0] == ';') {
            ++m_at;
        } else if (rest[0] == '#') {
            m_at += std::min(rest.find('\n'), rest.size());
        } else if (rest.starts_with("/*")) {
            error(code::shaderlabUnclosed, m_at, m_at + 2, phrase("this comment is never closed with '*/'"));
            m_at = m_text.size();
        } else {
            break;
        }
    }
    return m_text.substr(begin, m_at - begin).find('\n') != std::string_view::npos;
}

Token Lexer::next() {
    Token token;
    token.startsLine = skipBlanks();
    const std::size_t begin = m_at;
    if (m_at == m_text.size()) {
        token.kind = TokenKind::End;
    } else if (m_text[m_at] == '"') {
        token.kind = TokenKind::String;
        readString();
    } else if (isWordCharacter(m_text[m_at]) ||
               (m_text[m_at] == '.' && m_at + 1 < m_text.size() && isDigit(m_text[m_at + 1]))) {
        readWordOrNumber(token);
    } else {
        token.kind = TokenKind::Symbol;
        do
            ++m_at;
        while (m_at < m_text.size() && continuesUtf8(m_text[m_at]));
    }
    token.span = span(begin, m_at);
    if (token.kind == TokenKind::Word)
        readCode(token);
    return token;
}

void Lexer::readString() {
    const std::size_t begin = m_at;
    const auto endsText = [](char character) { return character == '"' || character == '\n'; };
    const auto stop =
        static_cast<std::size_t>(std::find_if(m_text.begin() + begin + 1, m_text.end(), endsText) - m_text.begin());
    const std::size_t close = m_text.find('"', stop);
    if (close == stop || (close != std::string_view::npos && canFollowString(m_text.substr(close + 1)))) {
        m_at = close + 1;
        return;
    }
    m_at = stop;
    error(code::shaderlabUnclosed, begin, m_at, phrase("this text lacks its closing quotation mark"));
}

/// Words may start with a digit, as the type 2D does.
void Lexer::readWordOrNumber(Token& token) {
    if (isDigit(m_text[m_at]) || m_text[m_at] == '.') {
        double value = 0;
        const char* end = std::from_chars(m_text.data() + m_at, m_text.data() + m_text.size(), value).ptr;
        const auto digitsEnd = static_cast<std::size_t>(end - m_text.data());
        const std::string_view suffix = m_text.substr(digitsEnd, wordEnd(m_text, digitsEnd) - digitsEnd);
        if (suffix.empty() || suffix == "f" || suffix == "F" || m_text[m_at] == '.') {
            token.kind = TokenKind::Number;
            token.number = static_cast<float>(std::min<double>(value, std::numeric_limits<float>::max()));
            m_at = digitsEnd + suffix.size();
            return;
        }
    }
    token.kind = TokenKind::Word;
    m_at = wordEnd(m_text, m_at);
}

void Lexer::readCode(Token& token) {
    const Opener* opener = findOpener(token.text());
    if (!opener)
        return;
    const std::size_t begin = m_at;
    std::string_view word;
    bool commentsClose = true;
    while (true) {
        // Only a comment, an opener or a closer matters. A file's text is followed by a zero.
        m_at += std::strcspn(m_text.data() + m_at, "/CEGH");
        if (m_at == m_text.size())
            break;
        const std::string_view rest = m_text.substr(m_at);
        if (isWordCharacter(rest[0])) {
            word = rest.substr(0, wordEnd(rest, 0));
            if (!isWordCharacter(m_text[m_at - 1]) && (isCloser(word) || findOpener(word)))
                break;
            m_at += word.size();
        } else if (rest.starts_with("/*")) {
            const std::size_t length = commentsClose ? commentLength(rest) : 0;
            commentsClose = length > 0;
            m_at += std::max<std::size_t>(length, 1);
        } else {
            m_at += std::max<std::size_t>(commentLength(rest), 1);
        }
    }
    token.kind = TokenKind::Code;
    token.code = {opener->language, opener->isInclude, token.span, span(begin, m_at)};
    if (m_at < m_text.size() && isCloser(word))
        m_at += word.size();
    else
        error(code::shaderlabUnclosed, token.span.begin, token.span.end,
              phrase("this {} has no {}", opener->word, opener->closer));
}

} // namespace sheen::lab
