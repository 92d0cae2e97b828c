#pragma once

#include "render/compiler/cg/input.h"
#include "render/compiler/cg/name_table.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace sheen::cg {

/// A line that starts with #.
struct Directive {
    Word name = Word::None;
    std::uint32_t position = 0; ///< Of the token that stands for it among LexedText::tokens.
    std::uint32_t first = 0;    ///< Its operands are [first, last) of LexedText::operands.
    std::uint32_t last = 0;
    /// For #if and its kin: the index of the #elif, #else or #endif that ends the branch, or 0 if it is not here.
    std::uint32_t branchEnd = 0;
};

/// A // comment that ends in a backslash, with code on the next line.
struct ContinuedComment {
    std::uint32_t backslash = 0;
    /// It follows an undecodable byte, as the second half of a GBK or Shift JIS character does, so the comment ends.
    bool isHalfOfCharacter = false;
};

struct CommentNotes {
    std::optional<std::uint32_t> unclosedComment;
    std::vector<ContinuedComment> continuedComments;
};

/// Tokens whose words are numbered by their own table, so that any number of programs can share them.
struct LexedText : CommentNotes {
    NameTable names = NameTable::withFixedWords();
    std::vector<Token> tokens; ///< The last is an End.
    std::vector<Token> operands;
    std::vector<Directive> directives;

    std::span<const Token> operandsOf(const Directive& directive) const {
        return std::span(operands).subspan(directive.first, directive.last - directive.first);
    }
};

/// Never fails, since text that an #if leaves out may be anything. Reads from `begin` on.
LexedText lex(std::string_view text, std::uint32_t begin = 0);

struct EarlierText {
    std::string_view text;
    std::uint32_t begin = 0;
    const LexedText& lexed; ///< What lex() gave for those.
};

/// What lex() gives, but only the stretch that differs from `earlier` is read. Each `begin` lies within its text.
LexedText lexEdited(std::string_view text, std::uint32_t begin, const EarlierText& earlier);

/// As lex(), but remembered for as long as the source's file lives. While an earlier version of a large file lives,
/// only what was edited is read.
std::shared_ptr<const LexedText> lexOnce(const Source& source);

/// The names that the file's #include lines give, whatever #if they are under.
std::vector<Span> includedNames(const SourceFile& file, const LexedText& lexed);

/// What kind of token `text` is, if it is exactly one.
std::optional<TokenKind> kindOfSingleToken(std::string_view text);

} // namespace sheen::cg
