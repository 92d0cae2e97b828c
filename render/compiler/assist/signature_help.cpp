#include "render/compiler/assist/signature_help.h"

#include "render/compiler/assist/code_text.h"
#include "render/compiler/assist/names.h"

#include <algorithm>

namespace sheen::assist {
namespace {

Signature signatureOf(const Name& name) {
    Signature signature{name.declaration, {}, name.documentation()};
    const std::string& label = signature.label;
    for (std::size_t at = label.find('('); at < label.size() && label[at] != ')';) {
        const std::size_t begin = label.find_first_not_of(' ', at + 1);
        at = label.find_first_of(",)", begin);
        if (at > begin && at < label.size())
            signature.parameters.push_back({begin, at});
    }
    return signature;
}

std::vector<Signature> overloadsOf(const Caret& caret, Span word) {
    const ProgramView view = viewProgram(caret);
    cg::ModulePtr keeper;
    std::vector<Signature> overloads;
    for (const Name& name : resolveWord(view, caret, word, keeper)) {
        const bool isCallable = name.declaration.find(std::string(name.spelling) + '(') != std::string::npos;
        const bool isBeingDeclared = covers(name.definition, *word.file, word.begin);
        if (isCallable && !isBeingDeclared && std::ranges::count(overloads, name.declaration, &Signature::label) == 0)
            overloads.push_back(signatureOf(name));
    }
    return overloads;
}

} // namespace

std::optional<SignatureHelp> signatureHelp(const Caret& caret) {
    const std::optional<Span> code = codeAround(*caret.file, caret.offset);
    if (!code || textKindAt(*caret.file, caret.offset) != TextKind::Code)
        return std::nullopt;
    const Lexemes lexemes = lexemesOf({code->file, code->begin, caret.offset});
    SignatureHelp help;
    for (std::size_t index = lexemes.size(); index-- > 1;) {
        const Lexeme& lexeme = lexemes[index];
        if (lexeme.is(";") || lexeme.is("{") || lexeme.is("}"))
            break;
        if (lexeme.is(")") || lexeme.is("]"))
            index = openingOf(lexemes, index).value_or(0);
        help.activeParameter += lexeme.is(",");
        if (!lexeme.is("("))
            continue;
        if (lexemes[index - 1].isName())
            help.overloads = overloadsOf(caret, lexemes[index - 1].span);
        if (!help.overloads.empty()) {
            std::stable_partition(help.overloads.begin(), help.overloads.end(), [&](const Signature& signature) {
                return signature.parameters.size() > help.activeParameter;
            });
            return help;
        }
        help.activeParameter = 0;
    }
    return std::nullopt;
}

} // namespace sheen::assist
