#include "render/compiler/shadertoy/glsl_tokens.h"

#include <QRegularExpression>

namespace sheen::shadertoy {

std::vector<Token> splitGlsl(std::string_view code) {
    static const QRegularExpression pattern(
        R"re(((?:[ \t\r\n\f]++|\\\n|//[^\n]*+|/\*(?s:.*?)(?:\*/|\z))*+))re"
        R"re((?:([A-Za-z_]\w*+)|(0[xX][\da-fA-F]++[uU]?|(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?[fFuU]?))re"
        R"re(|(#(?:\\\n|/\*(?s:.*?)\*/|[^\n])*+)|(<<=|>>=|\+\+|--|&&|\|\||\^\^|<<|>>|[-+*/%&|^<>=!]=|(?s:.)|\z)))re");
    const auto part = [code](const QRegularExpressionMatch& match, int group) {
        return code.substr(static_cast<std::size_t>(match.capturedStart(group)),
                           static_cast<std::size_t>(match.capturedLength(group)));
    };
    constexpr Token::Kind kinds[] = {Token::Kind::Word, Token::Kind::Number, Token::Kind::Directive, Token::Kind::Sign};
    std::vector<Token> tokens;
    // One character for each byte, so that the offsets are those of `code`.
    for (const QRegularExpressionMatch& match :
         pattern.globalMatch(QString::fromLatin1(code.data(), std::ssize(code)))) {
        const int group = match.lastCapturedIndex();
        tokens.push_back({kinds[group - 2], part(match, group), part(match, 1)});
        if (tokens.back().text.empty())
            return tokens;
    }
    tokens.emplace_back();
    return tokens;
}

} // namespace sheen::shadertoy
