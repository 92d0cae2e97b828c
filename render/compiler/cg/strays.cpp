#include "render/compiler/cg/strays.h"

#include <algorithm>

namespace sheen::cg {
namespace {

/// The ASCII character that an input method or a word processor turned into this one; else 0.
char plainFormOf(std::string_view character) {
    constexpr std::pair<std::string_view, char> lookalikes[] = {{"。", '.'}, {"、", ','}, {"【", '['}, {"】", ']'},
                                                                {"《", '<'}, {"》", '>'}, {"–", '-'},  {"—", '-'},
                                                                {"−", '-'},  {"×", '*'},  {"“", '"'},  {"”", '"'}};
    for (const auto& [fancy, plain] : lookalikes) {
        if (character == fancy)
            return plain;
    }
    if (character.size() != 3 || character[0] != '\xEF')
        return 0;
    // U+FF01 to U+FF5E are ASCII at full width.
    const int offset = ((character[1] & 0x3F) << 6 | (character[2] & 0x3F)) - 0xF00;
    return offset >= 1 && offset <= 0x5E ? static_cast<char>(' ' + offset) : '\0';
}

} // namespace

void replaceStrays(Context& context, std::vector<Token>& tokens) {
    const auto isStray = [](const Token& token) { return token.kind == TokenKind::Stray; };
    for (auto token = std::ranges::find_if(tokens, isStray); token != tokens.end();
         token = std::find_if(token + 1, tokens.end(), isStray)) {
        const std::string_view text = context.spelling(*token);
        Span span = context.spanOf(*token);
        if (const char plain = plainFormOf(text)) {
            context.error(span,
                          phrase("'{}' is a full-width or typographic character; type '{}' instead", text, plain));
            if (const Word word = context.names.find({&plain, 1}); isBetween(word, Word::LeftParen, Word::Equal)) {
                token->word = word;
                token->kind = TokenKind::Punctuation;
            }
            continue;
        }
        for (; isStray(token[1]); ++token)
            span = joinSpans(span, context.spanOf(token[1]));
        if (text == "\"")
            context.error(span, phrase("this '\"' is never closed"));
        else if (static_cast<unsigned char>(text.front()) < ' ')
            context.error(span,
                          phrase("the control character {} cannot be part of code", static_cast<int>(text.front())));
        else
            context.error(
                span,
                phrase("'{}' cannot be part of code; names use A-Z, 0-9 and _, and comments start with //", text));
    }
    std::erase_if(tokens, isStray);
}

} // namespace sheen::cg
