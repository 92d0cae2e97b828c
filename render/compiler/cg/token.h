#pragma once

#include <cstddef>
#include <cstdint>

namespace sheen::cg {

/// A spelling, interned in a NameTable. These have the same number in every table; other spellings follow them.
// clang-format off
enum class Word : std::uint32_t {
    None,
    LeftParen, RightParen, LeftBracket, RightBracket, LeftBrace, RightBrace, Comma, Semicolon, Question, Tilde,
    Dot, Ellipsis, Colon, ColonColon, Hash, HashHash, Bang, PlusPlus, MinusMinus,
    // In the order of BinaryOp.
    Plus, Minus, Star, Slash, Percent, ShiftLeft, ShiftRight, Ampersand, Bar, Caret,
    Less, Greater, LessEqual, GreaterEqual, EqualEqual, BangEqual, AmpersandAmpersand, BarBar,
    PlusEqual, MinusEqual, StarEqual, SlashEqual, PercentEqual, ShiftLeftEqual, ShiftRightEqual, AmpersandEqual,
    BarEqual, CaretEqual, Equal,

    // Reserved: nothing may have these names.
    If, Else, For, While, Do, Switch, Case, Default, Break, Continue, Discard, Return, Struct, Typedef, True, False,
    // Modifiers. Each is an ordinary name where no type follows.
    Const, Static, Uniform, In, Out, InOut, GroupShared, NoInterpolation, NoPerspective, Centroid, Sample,
    Point, Line, Triangle, LineAdj, TriangleAdj,
    Linear, Inline, Extern, Shared, Volatile, Precise, RowMajor, ColumnMajor, SNorm, UNorm, GloballyCoherent,
    // Special in some places only.
    Unsigned, Vector, Matrix, Class, Interface, Namespace, CBuffer, TBuffer, Register, PackOffset, SamplerState, This,
    Define, Undef, IfDef, IfNDef, ElIf, EndIf, Include, IncludeWithPragmas, Pragma, Error, Warning, Defined, Once,
    VaArgs, LineMacro,
    FirstFree,
};
// clang-format on

enum class TokenKind : std::uint8_t {
    End,
    Name,
    Number,
    String,
    Punctuation,
    Stray,     ///< A character that means nothing in Cg.
    Directive, ///< Stands for a whole # line in a lexed file.
};

struct Token {
    Word word = Word::None;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::uint16_t file = 0; ///< Among those the preprocessor read.
    TokenKind kind = TokenKind::End;
    bool followsSpace : 1 = false;
    bool isLibrary : 1 = false;
    bool isFinal : 1 = false; ///< A macro's name met inside its own expansion, which is never expanded.
};

constexpr std::size_t indexOf(Word word) {
    return static_cast<std::size_t>(word);
}

constexpr bool isBetween(Word word, Word first, Word last) {
    return word >= first && word <= last;
}

/// How tightly a binary operator binds, from 1 for ||; 0 for any other word.
constexpr int precedenceOf(Word word) {
    constexpr int levels[] = {9, 9, 10, 10, 10, 8, 8, 5, 3, 4, 7, 7, 7, 7, 6, 6, 2, 1};
    return isBetween(word, Word::Plus, Word::BarBar) ? levels[indexOf(word) - indexOf(Word::Plus)] : 0;
}

} // namespace sheen::cg
