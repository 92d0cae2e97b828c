#include "render/compiler/passes/compile_variant.h"

#include "render/compiler/cg/module.h"
#include "render/compiler/fold/source.h"
#include "render/compiler/glsl/codes.h"
#include "render/compiler/glsl/translate.h"
#include "render/compiler/passes/imported_places.h"
#include "render/compiler/passes/library_advice.h"
#include "render/compiler/strict/code_rules.h"
#include "render/compiler/strict/interface_rules.h"

#include <algorithm>

namespace sheen::passes {
namespace {

struct StageMacro {
    glsl::Stage stage;
    std::string_view macro;
};

constexpr StageMacro stageMacros[] = {
    {glsl::Stage::Vertex, "SHADER_STAGE_VERTEX"},     {glsl::Stage::Hull, "SHADER_STAGE_HULL"},
    {glsl::Stage::Domain, "SHADER_STAGE_DOMAIN"},     {glsl::Stage::Geometry, "SHADER_STAGE_GEOMETRY"},
    {glsl::Stage::Fragment, "SHADER_STAGE_FRAGMENT"}, {glsl::Stage::Kernel, "SHADER_STAGE_COMPUTE"}};

cg::ModulePtr analyseWith(cg::Input input, std::string_view macro) {
    input.defines.push_back({std::string(macro)});
    return cg::analyse(input);
}

Diagnostics checkForUnity(const VariantSource& source, std::span<const glsl::EntryPoint> entries,
                          const glsl::Program& program) {
    const auto isGenerated = [&](const std::string& path) {
        return isGeneratedPath(path) || (source.generated && path == source.generated->path());
    };
    Diagnostics found = strict::checkCode(entries, isGenerated);
    for (Diagnostic& ofInterface : strict::checkInterface(entries, program, source.input)) {
        ofInterface.isAboutUnity = true;
        const auto holdsIt = [&](const SourceFile* file) { return file->path() == ofInterface.location.file; };
        if (std::ranges::none_of(entries.front().module->preprocessor.libraryFiles, holdsIt))
            found.push_back(std::move(ofInterface));
    }
    return found;
}

glsl::Translation translateCg(const VariantSource& source, const Location& block) {
    auto [modules, entries, diagnostics] = analyseStages(source, block);
    if (hasErrors(diagnostics))
        return {nullptr, std::move(diagnostics)};
    glsl::Translation translation = glsl::translate(entries, block, source.switches.get());
    if (translation.program) {
        const Diagnostics ofUnity = checkForUnity(source, entries, *translation.program);
        // These say the same with more certainty.
        std::erase_if(translation.diagnostics, [&](const Diagnostic& found) {
            return std::ranges::any_of(ofUnity, [&](const Diagnostic& other) {
                if (other.location == found.location)
                    return other.code == found.code || other.isRefusedByUnity;
                return other.code == found.code && found.code == code::objectChosenByBranch;
            });
        });
        appendUnique(diagnostics, ofUnity);
    }
    appendUnique(diagnostics, translation.diagnostics);
    if (translation.program && !source.switches)
        translation.program = fold::madeFoldable(translation.program, std::move(modules), std::move(entries));
    return {std::move(translation.program), std::move(diagnostics)};
}

} // namespace

AnalysedStages analyseStages(const VariantSource& source, const Location& block) {
    std::vector<cg::ModulePtr> modules{analyseWith(source.input, stageMacros[0].macro)};
    const cg::Module& first = *modules.front();
    const bool stagesDiffer =
        std::ranges::any_of(stageMacros, [&](const StageMacro& each) { return first.preprocessor.tested(each.macro); });

    Diagnostics diagnostics = withLibraryAdvice(first);
    std::vector<glsl::EntryPoint> entries;
    for (const auto& [stage, macro] : stageMacros) {
        const VariantSource::Entry* entry = chooseEntry(source, stage, first);
        if (!entry)
            continue;
        if (stagesDiffer && stage != glsl::Stage::Vertex) {
            modules.push_back(analyseWith(source.input, macro));
            appendUnique(diagnostics, withLibraryAdvice(*modules.back()));
        }
        entries.push_back({stage, modules.back().get(), entry->name,
                           entry->namedAt.file ? entry->namedAt.location() : block, entry->namedAt});
    }
    return {std::move(modules), std::move(entries), std::move(diagnostics)};
}

const VariantSource::Entry* chooseEntry(const VariantSource& source, glsl::Stage stage, const cg::Module& module) {
    const auto isActive = [&](const Span& name) {
        return !name.file || std::ranges::any_of(module.preprocessor.pragmas, [&](const cg::Pragma& pragma) {
            return pragma.span.file == name.file && pragma.span.begin <= name.begin && name.begin < pragma.span.end;
        });
    };
    // Unity reads pragmas whatever #if they are under, so a stage that must be there takes an inactive one too.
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
