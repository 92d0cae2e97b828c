#include "render/compiler/shaderlab/reader.h"

#include "render/compiler/shaderlab/codes.h"
#include "render/compiler/source/characters.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/spelling.h"
#include "render/compiler/source/text.h"

#include <algorithm>
#include <utility>

namespace sheen::lab {
namespace {

struct AbandonedStatement {};

template <class Entries>
std::vector<std::string_view> wordsOf(const Entries& entries) {
    std::vector<std::string_view> words;
    for (const auto& entry : entries)
        words.push_back(entry.word);
    return words;
}

bool isForeign(const Token& token) {
    return token.kind == TokenKind::Symbol && token.text().size() > 1;
}

std::string describeForeign(std::string_view character) {
    if (const std::optional<char> plain = plainFormOf(character))
        return phrase("'{}' is a full-width or typographic character; type '{}' instead", character, *plain);
    return phrase("the character '{}' may stand only in a comment or between quotation marks", character);
}

} // namespace

Reader::Reader(const SourceFile& file, Diagnostics& diagnostics)
    : m_diagnostics(diagnostics), m_lexer(file, diagnostics), m_token(nextToken()), m_previous{&file} {}

Token Reader::nextToken() {
    Token token = m_lexer.next();
    for (; token.kind == TokenKind::Code && token.code.isInclude; token = m_lexer.next())
        m_includes.push_back(token.code);
    return token;
}

Token Reader::take() {
    m_previous = m_token.span;
    if (m_diagnostics.size() >= maximumErrors)
        m_lexer.skipToEnd();
    if (m_token.kind != TokenKind::Code)
        m_bytesTaken += m_token.text().size();
    return std::exchange(m_token, nextToken());
}

bool Reader::accept(std::string_view spelling) {
    if (!m_token.is(spelling))
        return false;
    take();
    return true;
}

void Reader::expect(std::string_view symbol) {
    if (!accept(symbol))
        failExpecting(phrase("expected '{}'", symbol));
}

std::string Reader::string() {
    if (m_token.kind != TokenKind::String)
        failExpecting(phrase("expected text in quotation marks"));
    return std::string(take().unquoted());
}

std::string Reader::word() {
    if (m_token.kind != TokenKind::Word)
        failExpecting(phrase("expected a name"));
    return std::string(take().text());
}

bool Reader::atNumber() const {
    return m_token.kind == TokenKind::Number || m_token.is("-") || m_token.is("+");
}

float Reader::number() {
    const bool negative = !accept("+") && accept("-");
    if (m_token.kind != TokenKind::Number)
        failExpecting(phrase("expected a number"));
    return negative ? -take().number : take().number;
}

std::string Reader::propertyName() {
    expect("[");
    std::string name = word();
    expect("]");
    return name;
}

Number Reader::numberOrProperty() {
    return m_token.is("[") ? Number{0, propertyName()} : Number{number(), {}};
}

std::optional<int> Reader::acceptChoice(Choices choices) {
    for (const Choice& candidate : choices) {
        if (accept(candidate.word))
            return candidate.value;
    }
    return std::nullopt;
}

int Reader::choice(Choices choices) {
    if (const std::optional<int> value = acceptChoice(choices))
        return *value;
    const std::vector<std::string_view> words = wordsOf(choices);
    if (m_token.kind == TokenKind::Word && closestName(m_token.text(), words))
        failOnWord(code::wrongCommandArgument, phrase("'{}' cannot stand here", m_token.text()), words);
    std::string list;
    for (const std::string_view candidate : words)
        list.append(list.empty() ? "" : ", ").append(candidate);
    failExpecting(phrase("expected one of {}", list), code::wrongCommandArgument);
}

Number Reader::choiceOrProperty(Choices choices) {
    if (m_token.is("[") || m_token.kind == TokenKind::Number)
        return numberOrProperty();
    return {static_cast<float>(choice(choices)), {}};
}

std::string_view Reader::bracketed() {
    const std::string_view text = m_token.span.file->text();
    const std::size_t begin = m_token.span.end;
    const std::size_t end = text.find(']', begin);
    if (end == std::string_view::npos || text.substr(begin, end - begin).find('\n') != std::string_view::npos)
        fail(code::shaderlabUnclosed, m_token.span, phrase("this '[' is not closed on its line"));
    m_lexer.seek(static_cast<std::uint32_t>(end + 1));
    take();
    return text.substr(begin, end - begin);
}

void Reader::block(const std::function<void()>& statement, std::initializer_list<std::string_view> outerWords) {
    if (m_depth >= limits::nesting)
        giveUp(m_previous, phrase("blocks are nested deeper than the limit of {}", limits::nesting));
    expect("{");
    const Span brace = m_previous;
    ++m_depth;
    while (!accept("}")) {
        const bool atEnd = m_token.kind == TokenKind::End;
        if (atEnd || std::ranges::any_of(outerWords, [&](std::string_view outer) { return m_token.is(outer); })) {
            // After any other mistake, a brace that is missing at the end is most likely its echo.
            if (!atEnd || !hasErrors(m_diagnostics))
                error(code::shaderlabUnclosed, brace, phrase("this '{{' is never closed"));
            break;
        }
        const std::uint32_t begin = m_token.span.begin;
        if (!attempt(statement))
            skipStatement(begin);
    }
    --m_depth;
}

void Reader::command(const Commands& commands, std::string_view place) {
    for (const Command& candidate : commands) {
        if (accept(candidate.word))
            return candidate.read();
    }
    if (m_token.kind != TokenKind::Word && m_token.kind != TokenKind::Code)
        failExpecting(phrase("expected a command or '}}'"));
    failOnWord(code::unknownCommand, phrase("'{}' is not a command that can stand in {}", m_token.text(), place),
               wordsOf(commands));
}

void Reader::commandBlock(const Commands& commands) {
    const std::string_view place = m_previous.text();
    block([&] { command(commands, place); });
}

void Reader::skipBlock() {
    expect("{");
    for (int open = 1; open > 0 && m_token.kind != TokenKind::End;) {
        const Token token = take();
        open += static_cast<int>(token.is("{")) - static_cast<int>(token.is("}"));
    }
}

void Reader::skipStatement(std::uint32_t begin) {
    while (m_token.kind != TokenKind::End && !m_token.is("}")) {
        if (m_token.is("{"))
            return skipBlock();
        if (m_token.span.begin != begin && (m_token.startsLine || m_token.kind == TokenKind::Code))
            return;
        take();
    }
}

bool Reader::attempt(const std::function<void()>& read) {
    m_statementBegin = m_token.span.begin;
    try {
        read();
        return true;
    } catch (const AbandonedStatement&) {
        return false;
    }
}

void Reader::error(Code code, const Span& span, std::string message) {
    if (m_diagnostics.size() < maximumErrors)
        m_diagnostics.push_back(Diagnostic::error(code, span.location(), std::move(message)));
}

void Reader::warning(Code code, const Span& span, std::string message, std::vector<RelatedPlace> related) {
    // Warnings leave room for errors, and never stop the reading.
    if (m_diagnostics.size() >= maximumErrors / 2)
        return;
    m_diagnostics.push_back(Diagnostic::warning(code, span.location(), std::move(message)));
    m_diagnostics.back().related = std::move(related);
}

void Reader::fail(Code code, const Span& span, std::string message) {
    error(code, span, std::move(message));
    throw AbandonedStatement();
}

void Reader::failOnWord(Code code, std::string message, std::span<const std::string_view> candidates) {
    const std::size_t earlier = m_diagnostics.size();
    error(code, m_token.span, std::move(message));
    if (m_diagnostics.size() > earlier)
        suggestSpelling(m_diagnostics.back(), m_token.span, candidates);
    throw AbandonedStatement();
}

void Reader::giveUp(const Span& span, std::string message) {
    m_lexer.skipToEnd();
    m_token = nextToken();
    fail(code::overLimit, span, std::move(message));
}

void Reader::failExpecting(const std::string& expectation, Code code) {
    if (isForeign(m_token))
        fail(code::shaderlabStrayCharacter, m_token.span, describeForeign(m_token.text()));
    const bool midStatement = m_token.span.begin != m_statementBegin;
    if (midStatement && (m_token.startsLine || m_token.kind == TokenKind::End))
        fail(code, m_previous, phrase("{} after '{}'", expectation, m_previous.text()));
    if (m_token.kind == TokenKind::End)
        fail(code, m_token.span, expectation);
    fail(code, m_token.span, phrase("{}, but found '{}'", expectation, m_token.text()));
}

} // namespace sheen::lab
