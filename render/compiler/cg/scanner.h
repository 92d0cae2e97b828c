#pragma once

#include "render/compiler/cg/lexer.h"
#include "render/compiler/cg/number.h"
#include "render/compiler/source/characters.h"
#include "render/compiler/source/text.h"
#include "render/compiler/source/utf8.h"

#include <algorithm>
#include <array>

namespace sheen::cg {

/// Cuts text into tokens. None depends on more than the rest of its line and a few bytes after that.
class Scanner {
public:
    /// What it finds odd in comments goes into `notes`.
    Scanner(std::string_view text, std::size_t at, CommentNotes& notes) : m_text(text), m_at(at), m_notes(notes) {}

    std::uint32_t position() const { return static_cast<std::uint32_t>(m_at); }
    bool atEnd() const { return m_at >= m_text.size(); }

    void seek(std::size_t at) { m_at = at; }

    /// Skips blanks and comments, and says whether a line ended among them.
    bool skipBlanks() {
        bool lineEnded = false;
        while (!atEnd()) {
            const char c = m_text[m_at];
            if (c > '/' && c != '\\' && c < '\x7F')
                break;
            if (c == ' ' || (c >= '\t' && c <= '\r') || c == '\x1A') {
                lineEnded |= c == '\n';
                ++m_at;
            } else if (c == '/' && peek(1) == '/') {
                skipLineComment();
            } else if (c == '/' && peek(1) == '*') {
                const std::size_t close = m_text.find("*/", m_at + 2);
                if (close == std::string_view::npos)
                    m_notes.unclosedComment = position();
                m_at = close == std::string_view::npos ? m_text.size() : close + 2;
            } else if (const std::size_t size = c == '\\' ? spliceSize() : c & 0x80 ? unicodeBlankSize(rest()) : 0) {
                m_at += size;
            } else {
                break;
            }
        }
        return lineEnded;
    }

    TokenKind scanToken() {
        const char c = peek();
        if (startsName(c)) {
            skipName();
            return TokenKind::Name;
        }
        if (isDigit(c) || (c == '.' && isDigit(peek(1)))) {
            scanNumber();
            return TokenKind::Number;
        }
        if (c == '"') {
            const std::size_t close = m_text.find_first_of("\"\n", m_at + 1);
            if (close != std::string_view::npos && m_text[close] == '"') {
                m_at = close + 1;
                return TokenKind::String;
            }
        }
        if (const std::size_t size = c == '\'' ? characterLiteralSize() : 0) {
            m_at += size;
            return TokenKind::Number;
        }
        if (const std::size_t size = punctuationSize()) {
            m_at += size;
            return TokenKind::Punctuation;
        }
        ++m_at;
        while (continuesUtf8(peek()))
            ++m_at;
        return TokenKind::Stray;
    }

private:
    char peek(std::size_t ahead = 0) const { return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\0'; }
    std::string_view rest() const { return m_text.substr(m_at); }

    static constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
    static constexpr bool startsName(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
    static constexpr bool isOneOf(char c, std::string_view set) { return std::ranges::count(set, c) > 0; }

    void skipDigits() {
        while (isDigit(peek()))
            ++m_at;
    }

    void skipName() {
        static constexpr auto continuesName = [] {
            std::array<bool, 256> table{};
            for (std::size_t c = 0; c < 128; ++c)
                table[c] = startsName(static_cast<char>(c)) || isDigit(static_cast<char>(c));
            return table;
        }();
        std::size_t at = m_at;
        while (at < m_text.size() && continuesName[static_cast<unsigned char>(m_text[at])])
            ++at;
        m_at = at;
    }

    /// The size of a backslash that ends its line, with the line's end; else 0.
    std::size_t spliceSize() const {
        const std::size_t next = rest().find_first_not_of(" \t", 1);
        return next != std::string_view::npos && peek(next) == '\n' ? next + 1 : 0;
    }

    void skipLineComment() {
        for (;; ++m_at) {
            m_at = std::min(m_text.find('\n', m_at), m_text.size());
            const std::string_view before = m_text.substr(0, m_at);
            if (atEnd() || !before.ends_with('\\'))
                return;
            const bool isHalfOfCharacter = before.ends_with("\uFFFD\\");
            const std::string_view nextLine = trimmed(m_text.substr(m_at + 1, m_text.find('\n', m_at + 1) - m_at - 1));
            if (!nextLine.empty() && !nextLine.starts_with("//"))
                m_notes.continuedComments.push_back({position() - 1, isHalfOfCharacter});
            if (isHalfOfCharacter)
                return;
        }
    }

    /// The size of 'A' or '\n'; 0 for an apostrophe that starts no such thing.
    std::size_t characterLiteralSize() const {
        constexpr std::size_t longest = std::string_view("'\\x41'").size();
        const std::size_t close = rest().substr(0, longest).find('\'', peek(1) == '\\' ? 3 : 2);
        return close != std::string_view::npos && parseNumber(rest().substr(0, close + 1)) ? close + 1 : 0;
    }

    void scanNumber() {
        const bool isHexadecimal = peek() == '0' && isOneOf(peek(1), "xX");
        skipDigits();
        // In 1.xxx the dot starts a swizzle.
        if (peek() == '.' && !isOneOf(peek(1), "xyzwrgba")) {
            ++m_at;
            skipDigits();
            if (rest().starts_with("#INF"))
                ++m_at;
        }
        if (!isHexadecimal && isOneOf(peek(), "eE") && isOneOf(peek(1), "+-") && isDigit(peek(2)))
            m_at += 2;
        skipName();
    }

    std::size_t punctuationSize() const {
        const char c = peek();
        const bool isDoubled = peek(1) == c;
        const std::size_t withEqual = peek(1) == '=' ? 2 : 1;
        // clang-format off
        switch (c) {
        case '(': case ')': case ',': case ';': case '[': case ']': case '{': case '}': case '?': case '~': return 1;
        case '.': return isDoubled && peek(2) == c ? 3 : 1;
        case '<': case '>': return !isDoubled ? withEqual : peek(2) == '=' ? 3 : 2;
        case '+': case '-': case '&': case '|': return isDoubled ? 2 : withEqual;
        case '=': case '*': case '/': case '%': case '^': case '!': return withEqual;
        case ':': case '#': return isDoubled ? 2 : 1;
        default: return 0;
        }
        // clang-format on
    }

    std::string_view m_text;
    std::size_t m_at;
    CommentNotes& m_notes;
};

} // namespace sheen::cg
