#include "render/compiler/assist/shaderlab_place.h"

#include "render/compiler/assist/code_text.h"
#include "render/compiler/assist/shaderlab_reference.h"
#include "render/compiler/source/text.h"

#include <algorithm>

namespace sheen::assist {

ShaderLabPlace shaderLabPlaceAt(const SourceFile& file, std::uint32_t offset) {
    std::vector<lab::Token> tokens = shaderLabTokens(file);
    std::erase_if(tokens, [&](const lab::Token& token) {
        return token.span.end > offset ||
               (token.kind == lab::TokenKind::String && token.span.end == offset && token.text().size() == 1);
    });

    std::vector<std::string_view> blocks{""};
    std::string_view opener;
    std::size_t firstInBlock = 0;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const lab::Token& token = tokens[index];
        if (token.is("{"))
            blocks.push_back(opener);
        else if (token.is("}") && blocks.size() > 1)
            blocks.pop_back();
        else if (token.kind == lab::TokenKind::Word && !(index > 0 && tokens[index - 1].is("[")))
            opener = token.text();
        firstInBlock = token.is("{") || token.is("}") ? index + 1 : firstInBlock;
    }

    ShaderLabPlace place{blocks.back()};
    const auto fromEnd = [&](std::size_t count) {
        return count < tokens.size() ? tokens[tokens.size() - 1 - count] : lab::Token();
    };
    const bool inProperties = equalsIgnoringCase(place.block, "Properties");
    if (inProperties && fromEnd(0).is("["))
        return {"["};
    place.wantsProperty = fromEnd(0).is("[");
    place.wantsType = inProperties && fromEnd(0).is(",") && fromEnd(1).kind == lab::TokenKind::String;
    if (equalsIgnoringCase(place.block, "Tags")) {
        if (fromEnd(0).is("=") && fromEnd(1).kind == lab::TokenKind::String)
            place.command = fromEnd(1).unquoted();
        return place;
    }
    const std::vector<ShaderLabWord> words = shaderLabWordsIn(place.block);
    for (const lab::Token& token : std::span(tokens).subspan(firstInBlock)) {
        const auto isToken = [&](const ShaderLabWord& word) { return token.is(word.entry.name); };
        if (token.span.begin >= lineUpTo(file, offset).begin && std::ranges::any_of(words, isToken))
            place.command = token.text();
    }
    return place;
}

} // namespace sheen::assist
