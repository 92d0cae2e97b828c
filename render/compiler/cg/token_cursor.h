#pragma once

#include "render/compiler/cg/context.h"

#include <span>

namespace sheen::cg {

/// Thrown to give up on a statement or declaration. The reason is already among the diagnostics.
struct SyntaxError {};

/// Reads preprocessed tokens, and words the errors that are about their order.
class TokenCursor {
public:
    /// The last token is an End, which is never passed.
    TokenCursor(Context& context, std::span<const Token> tokens) : m_context(context), m_tokens(tokens) {}

    const Token& peek(std::size_t ahead = 0) const {
        return m_tokens[ahead < m_tokens.size() - m_position ? m_position + ahead : m_tokens.size() - 1];
    }
    const Token& previous() const { return m_tokens[m_position > 0 ? m_position - 1 : 0]; }
    bool at(Word word) const { return m_tokens[m_position].word == word; }
    bool atEnd() const { return m_position + 1 == m_tokens.size(); }
    std::size_t position() const { return m_position; }
    void seek(std::size_t position) { m_position = position; }

    const Token& next() { return m_tokens[atEnd() ? m_position : m_position++]; }

    bool accept(Word word) {
        const bool isThere = at(word);
        m_position += isThere;
        return isThere;
    }

    void expect(Word word);
    const Token& expectName();

    /// Where the ';' is plainly forgotten, this reports it and reads on.
    void expectSemicolon();

    /// Likewise for the '}' that closes `open`.
    void expectClosingBrace(const Token& open);

    /// The A of A::name, `::` itself for ::name, else None. A copy of a token has none.
    Word qualifierOf(const Token& name) const;

    /// From `first` to the last token read.
    Span spanFrom(const Token& first) const { return joinSpans(m_context.spanOf(first), m_context.spanOf(previous())); }

    /// Whether the next token is written on a later line than the last.
    bool atLineStart() const;

    /// "'x'" or "the end of the program"
    std::string describeNext() const;

    /// Where something is missing: at the next token, or after the last if its line ends there.
    Span gap() const;

    [[noreturn]] void fail(Code code, Span span, std::string message);

    /// Passes the bracket that is next and all up to its partner.
    void skipBracketed(Word open, Word close);

    /// After an error, passes the rest of the statement or declaration that began at `start`.
    void recover(std::size_t start);

private:
    Context& m_context;
    std::span<const Token> m_tokens;
    std::size_t m_position = 0;
};

/// A name that a program may give to something.
inline bool isIdentifier(const Token& token) {
    return token.kind == TokenKind::Name && !isBetween(token.word, Word::If, Word::False);
}

} // namespace sheen::cg
