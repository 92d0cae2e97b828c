#include "render/compiler/cg/lexer.h"

#include "render/compiler/cg/scanner.h"
#include "render/compiler/source/text.h"

#include <algorithm>

namespace sheen::cg {
namespace {

void linkBranches(std::vector<Directive>& directives) {
    std::vector<Directive*> open;
    for (std::uint32_t index = 0; index < directives.size(); ++index) {
        const Word name = directives[index].name;
        const bool continues = name == Word::ElIf || name == Word::Else;
        if ((continues || name == Word::EndIf) && !open.empty()) {
            open.back()->branchEnd = index;
            open.pop_back();
        }
        if (continues || name == Word::If || name == Word::IfDef || name == Word::IfNDef)
            open.push_back(&directives[index]);
    }
}

/// Most tokens are one mark, and need no hashing.
const std::array<Word, 128>& wordsOfMarks() {
    static const auto words = [] {
        const NameTable names = NameTable::withFixedWords();
        std::array<Word, 128> table{};
        for (std::size_t word = indexOf(Word::LeftParen); word <= indexOf(Word::Equal); ++word) {
            if (const std::string_view mark = names.spelling(static_cast<Word>(word)); mark.size() == 1)
                table[static_cast<std::size_t>(mark.front())] = static_cast<Word>(word);
        }
        return table;
    }();
    return words;
}

/// Makes a LexedText, of tokens that it reads and of those that it takes from an earlier version of the text.
class TextLexer {
public:
    TextLexer(std::string_view text, std::uint32_t begin)
        : m_text(text), m_begin(std::min<std::size_t>(begin, text.size())), m_scanner(text, m_begin, m_lexed) {
        constexpr std::size_t usualTokenBytes = 4;
        m_lexed.tokens.reserve((text.size() - m_begin) / usualTokenBytes + 1);
    }

    /// Reads to the end, or until `stopsAfter` a token that is no part of a directive.
    template <class Predicate>
    void read(Predicate stopsAfter) {
        const std::array<Word, 128>& marks = wordsOfMarks();
        bool inDirective = false;
        while (true) {
            const std::uint32_t previousEnd = m_scanner.position();
            const bool startsLine = m_scanner.skipBlanks() || previousEnd == m_begin;
            if (m_scanner.atEnd())
                return m_lexed.tokens.push_back({.begin = previousEnd, .end = previousEnd});
            const std::uint32_t begin = m_scanner.position();
            const TokenKind kind = m_scanner.scanToken();
            const std::uint32_t end = m_scanner.position();
            const Word word = kind == TokenKind::Punctuation && end == begin + 1
                                  ? marks[static_cast<std::size_t>(m_text[begin])]
                                  : m_lexed.names.intern(m_text.substr(begin, end - begin));
            const Token token{
                .word = word, .begin = begin, .end = end, .kind = kind, .followsSpace = begin != previousEnd};
            inDirective = startsLine ? word == Word::Hash : inDirective;
            if (!inDirective) {
                m_lexed.tokens.push_back(token);
                if (stopsAfter(token))
                    return;
            } else if (startsLine) {
                beginDirective(token);
            } else {
                addToDirective(token);
            }
        }
    }

    /// Takes the tokens [first, last) of `earlier`, which stand `shift` bytes later here, with the comments before
    /// each. The last is no directive.
    void take(const LexedText& earlier, std::size_t first, std::size_t last, std::uint32_t shift) {
        m_renumbered.resize(earlier.names.size());
        const auto moved = [&](Token token) {
            token.begin += shift;
            token.end += shift;
            token.word = renumbered(earlier, token.word, token.begin);
            return token;
        };
        auto directive = std::ranges::lower_bound(earlier.directives, first, {}, &Directive::position);
        for (const Token& token : std::span(earlier.tokens).subspan(first, last - first)) {
            if (token.kind != TokenKind::Directive) {
                m_lexed.tokens.push_back(moved(token));
                continue;
            }
            beginDirective(moved(token));
            m_lexed.directives.back().name = renumbered(earlier, directive->name, token.begin + shift);
            for (const Token& operand : earlier.operandsOf(*directive++))
                m_lexed.operands.push_back(moved(operand));
            m_lexed.directives.back().last = static_cast<std::uint32_t>(m_lexed.operands.size());
        }
        const bool takesEnd = last == earlier.tokens.size();
        for (const auto& [backslash, isHalfOfCharacter] : earlier.continuedComments) {
            if ((first == 0 || backslash >= earlier.tokens[first - 1].end) &&
                (takesEnd || backslash < earlier.tokens[last - 1].end))
                m_lexed.continuedComments.push_back({backslash + shift, isHalfOfCharacter});
        }
        if (takesEnd && earlier.unclosedComment)
            m_lexed.unclosedComment = *earlier.unclosedComment + shift;
        m_scanner.seek(m_lexed.tokens.back().end);
    }

    LexedText finish() && {
        linkBranches(m_lexed.directives);
        return std::move(m_lexed);
    }

private:
    void beginDirective(Token hash) {
        const auto first = static_cast<std::uint32_t>(m_lexed.operands.size());
        m_lexed.directives.push_back({Word::None, static_cast<std::uint32_t>(m_lexed.tokens.size()), first, first});
        hash.kind = TokenKind::Directive;
        m_lexed.tokens.push_back(hash);
    }

    void addToDirective(const Token& token) {
        Directive& directive = m_lexed.directives.back();
        m_lexed.tokens.back().end = token.end;
        if (directive.name == Word::None) {
            directive.name = token.word;
        } else {
            m_lexed.operands.push_back(token);
            ++directive.last;
        }
    }

    /// The spelling stands in this text too, at `offset` or soon after.
    Word renumbered(const LexedText& earlier, Word word, std::uint32_t offset) {
        if (word < Word::FirstFree)
            return word;
        Word& known = m_renumbered[indexOf(word)];
        if (known == Word::None) {
            const auto& [spelling, hash] = earlier.names.entry(word);
            known = m_lexed.names.intern({m_text.substr(m_text.find(spelling, offset), spelling.size()), hash});
        }
        return known;
    }

    std::string_view m_text;
    std::size_t m_begin;
    LexedText m_lexed;
    Scanner m_scanner;
    std::vector<Word> m_renumbered; ///< By the earlier text's words.
};

/// How many of the tokens end at or before `offset`. The End is not counted.
std::size_t tokensUpTo(const LexedText& lexed, std::size_t offset) {
    const auto tokens = std::span(lexed.tokens).first(lexed.tokens.size() - 1);
    return static_cast<std::size_t>(std::ranges::upper_bound(tokens, offset, {}, &Token::end) - tokens.begin());
}

} // namespace

LexedText lex(std::string_view text, std::uint32_t begin) {
    TextLexer lexer(text, begin);
    lexer.read([](const Token&) { return false; });
    return std::move(lexer).finish();
}

LexedText lexEdited(std::string_view text, std::uint32_t begin, const EarlierText& earlier) {
    const std::string_view now = text.substr(begin);
    const std::string_view before = earlier.text.substr(earlier.begin);
    const std::vector<Token>& tokens = earlier.lexed.tokens;
    TextLexer lexer(text, begin);

    const auto [head, tail] = sharedEnds(now, before);
    constexpr std::size_t lookAhead = 8;
    const std::size_t lineStart = now.substr(0, head).rfind('\n') + 1;
    std::size_t kept = tokensUpTo(earlier.lexed, earlier.begin + lineStart - std::min(lineStart, lookAhead));
    while (kept > 0 && tokens[kept - 1].kind == TokenKind::Directive)
        --kept;
    if (kept > 0)
        lexer.take(earlier.lexed, 0, kept, begin - earlier.begin);

    // From a place where both texts are between two ordinary tokens, equal text gives equal tokens.
    const std::size_t tailStart = text.size() - tail;
    const auto shift = static_cast<std::uint32_t>(text.size() - earlier.text.size());
    std::size_t passed = 0;
    lexer.read([&](const Token& token) {
        const std::size_t count = token.end < tailStart ? 0 : tokensUpTo(earlier.lexed, token.end - shift);
        if (count > 0 && tokens[count - 1].end + shift == token.end && tokens[count - 1].kind != TokenKind::Directive)
            passed = count;
        return passed > 0;
    });
    if (passed > 0)
        lexer.take(earlier.lexed, passed, tokens.size(), shift);
    return std::move(lexer).finish();
}

std::vector<Span> includedNames(const SourceFile& file, const LexedText& lexed) {
    std::vector<Span> names;
    for (const Directive& directive : lexed.directives) {
        const std::span<const Token> operands = lexed.operandsOf(directive);
        if (directive.name == Word::Include && !operands.empty() && operands[0].end > operands[0].begin + 2)
            names.push_back({&file, operands[0].begin + 1, operands[0].end - 1});
    }
    return names;
}

std::optional<TokenKind> kindOfSingleToken(std::string_view text) {
    CommentNotes ignored;
    Scanner scanner(text, 0, ignored);
    const TokenKind kind = scanner.scanToken();
    return scanner.atEnd() ? std::optional(kind) : std::nullopt;
}

} // namespace sheen::cg
