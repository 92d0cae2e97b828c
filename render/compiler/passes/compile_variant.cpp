#include "render/compiler/passes/compile_variant.h"

#include "render/compiler/cg/module.h"
#include "render/compiler/glsl/translate.h"

#include <algorithm>
#include <array>

namespace sheen::passes {
namespace {

constexpr std::array<std::string_view, 6> stageMacros{"SHADER_STAGE_VERTEX",   "SHADER_STAGE_HULL",
                                                      "SHADER_STAGE_DOMAIN",   "SHADER_STAGE_GEOMETRY",
                                                      "SHADER_STAGE_FRAGMENT", "SHADER_STAGE_COMPUTE"};

cg::ModulePtr analyseStage(cg::Input input, glsl::Stage stage) {
    input.defines.push_back({std::string(stageMacros[static_cast<std::size_t>(stage)])});
    return cg::analyse(input);
}

glsl::Translation translateCg(const VariantSource& source, const Location& block) {
    // One analysis serves all stages, unless the code asks which stage it is in.
    std::vector<cg::ModulePtr> modules{analyseStage(source.input, glsl::Stage::Vertex)};
    const cg::Module& first = *modules.front();
    const bool stagesDiffer =
        std::ranges::any_of(stageMacros, [&](std::string_view macro) { return first.preprocessor.tested(macro); });

    Diagnostics diagnostics = first.diagnostics;
    std::vector<glsl::EntryPoint> entries;
    for (std::size_t index = 0; index < stageMacros.size(); ++index) {
        const auto stage = static_cast<glsl::Stage>(index);
        const VariantSource::Entry* entry = chooseEntry(source, stage, first);
        if (!entry)
            continue;
        if (stagesDiffer && stage != glsl::Stage::Vertex) {
            modules.push_back(analyseStage(source.input, stage));
            appendUnique(diagnostics, modules.back()->diagnostics);
        }
        entries.push_back(
            {stage, modules.back().get(), entry->name, entry->namedAt.file ? entry->namedAt.location() : block});
    }
    if (hasErrors(diagnostics))
        return {nullptr, std::move(diagnostics)};
    glsl::Translation translation = glsl::translate(entries, block);
    appendUnique(diagnostics, translation.diagnostics);
    return {std::move(translation.program), std::move(diagnostics)};
}

} // namespace

const VariantSource::Entry* chooseEntry(const VariantSource& source, glsl::Stage stage, const cg::Module& module) {
    const auto isActive = [&](const Span& name) {
        return !name.file || std::ranges::any_of(module.preprocessor.pragmas, [&](const cg::Pragma& pragma) {
            return pragma.span.file == name.file && pragma.span.begin <= name.begin && name.begin < pragma.span.end;
        });
    };
    const bool isRequired = stage == glsl::Stage::Vertex || stage == glsl::Stage::Fragment;
    const VariantSource::Entry* chosen = nullptr;
    for (const VariantSource::Entry& entry : source.entries) {
        if (entry.stage == stage && (isActive(entry.namedAt) || (isRequired && !chosen)))
            chosen = &entry;
    }
    return chosen;
}

Variant compileVariant(const VariantSource& source, const Location& block) {
    Variant variant{.diagnostics = source.diagnostics};
    if (hasErrors(source.diagnostics) || source.input.sources.empty())
        return variant;
    glsl::Translation translation = source.isGlsl ? glsl::adaptGlsl(source.input, block) : translateCg(source, block);
    variant.program = std::move(translation.program);
    for (Diagnostic& found : translation.diagnostics) {
        if (source.generated && found.location.file == source.generated->path()) {
            if (found.severity != Severity::Error)
                continue;
            found.message = phrase("in the generated code, line {}: {}", found.location.line, found.message);
            found.location = block;
        }
        appendUnique(variant.diagnostics, {found});
    }
    return variant;
}

} // namespace sheen::passes
