#include "render/compiler/assist/outline.h"

#include "render/compiler/assist/code_text.h"
#include "render/compiler/shaderlab/parser.h"

#include <algorithm>

namespace sheen::assist {
namespace {

void addCode(std::vector<OutlineEntry>& entries, Span code, int depth) {
    const Lexemes lexemes = lexemesOf(code);
    int braces = 0;
    for (std::size_t index = 0; index < lexemes.size(); ++index) {
        if (lexemes[index].is("{") && braces == 0 && index >= 2) {
            const std::size_t last = index >= 3 && lexemes[index - 2].is(":") ? index - 3 : index - 1;
            const std::size_t opening = lexemes[last].is(")") ? openingOf(lexemes, last).value_or(0) : 0;
            if (opening >= 2)
                entries.push_back({std::string(lexemes[opening - 1].text()), std::string(lexemes[opening - 2].text()),
                                   SymbolKind::Function, depth, lexemes[opening - 1].span.location()});
            else if (lexemes[index - 2].is("struct"))
                entries.push_back({std::string(lexemes[index - 1].text()), "struct", SymbolKind::Type, depth,
                                   lexemes[index - 1].span.location()});
        }
        braces = std::max(braces + lexemes[index].is("{") - lexemes[index].is("}"), 0);
    }
}

} // namespace

std::vector<OutlineEntry> outline(const SourceFile& file) {
    std::vector<OutlineEntry> entries;
    if (!isShaderLab(file)) {
        addCode(entries, wholeOf(file), 0);
        return entries;
    }
    const lab::ShaderFile shader = lab::parse(file);
    for (const lab::Property& property : shader.properties)
        entries.push_back({property.name, property.label, SymbolKind::Property, 0, property.nameSpan.location()});
    for (const lab::CodeBlock& block : shader.includes) {
        entries.push_back({std::string(block.opener.text()), {}, SymbolKind::Block, 0, block.opener.location()});
        addCode(entries, block.text, 1);
    }
    for (const lab::SubShader& subShader : shader.subShaders) {
        entries.push_back({"SubShader", {}, SymbolKind::Block, 0, subShader.keyword.location()});
        for (const lab::Pass& pass : subShader.passes) {
            const std::string detail = !pass.target.name.empty()  ? pass.target.name
                                       : !pass.scope.name.empty() ? pass.scope.name
                                                                  : lab::findTag(pass.scope.tags, "LightMode");
            const Span keyword = wordAt(file, pass.keyword.begin);
            entries.push_back({std::string(keyword.text()), detail, SymbolKind::Block, 1, keyword.location()});
            if (pass.program)
                addCode(entries, pass.program->text, 2);
        }
    }
    std::ranges::stable_sort(entries, {}, [](const OutlineEntry& entry) { return entry.location.line; });
    return entries;
}

} // namespace sheen::assist
