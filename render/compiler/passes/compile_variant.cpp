#include "render/compiler/passes/compile_variant.h"

#include "render/compiler/cg/analysis.h"
#include "render/compiler/fold/source.h"
#include "render/compiler/glsl/codes.h"
#include "render/compiler/glsl/translate.h"
#include "render/compiler/passes/imported_places.h"
#include "render/compiler/passes/library_advice.h"
#include "render/compiler/source/parallel.h"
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

cg::Analysis preprocessWith(cg::Input input, std::string_view macro) {
    input.defines.push_back({std::string(macro)});
    return cg::Analysis(std::move(input));
}

/// Whether its checks take long enough to be worth waking another thread for.
bool isLarge(const cg::Module& module) {
    constexpr std::size_t leastBytes = 16 << 10;
    std::size_t bytes = 0;
    for (const cg::Function* function : module.functions)
        bytes += function->isLibrary ? 0 : function->extent.text().size();
    return bytes >= leastBytes;
}

Diagnostics checkCodeForUnity(const VariantSource& source, std::span<const glsl::EntryPoint> entries) {
    return strict::checkCode(entries, [&](const std::string& path) {
        return isGeneratedPath(path) || (source.generated && path == source.generated->path());
    });
}

Diagnostics checkInterfaceForUnity(const VariantSource& source, std::span<const glsl::EntryPoint> entries,
                                   const glsl::Program& program) {
    Diagnostics found;
    for (Diagnostic& ofInterface : strict::checkInterface(entries, program, source.input)) {
        ofInterface.isAboutUnity = true;
        const auto holdsIt = [&](const SourceFile* file) { return file->path() == ofInterface.location.file; };
        if (std::ranges::none_of(entries.front().module->preprocessor.libraryFiles, holdsIt))
            found.push_back(std::move(ofInterface));
    }
    return found;
}

glsl::Translation translateCg(const VariantSource& source, const Location& block) {
    AnalysedStages analysed = analyseStages(source, block);
    Diagnostics diagnostics = std::move(analysed.diagnostics);
    if (hasErrors(diagnostics))
        return {nullptr, std::move(diagnostics)};
    glsl::Translation translation;
    Diagnostics ofUnity;
    Diagnostics ofInterface;
    const auto write = [&] {
        translation = glsl::translate(analysed.entries, block, source.switches.get());
        if (translation.program)
            ofInterface = checkInterfaceForUnity(source, analysed.entries, *translation.program);
    };
    const auto check = [&] { ofUnity = checkCodeForUnity(source, analysed.entries); };
    if (isLarge(*analysed.modules.back())) {
        forEachInParallel(2, [&](std::size_t index) { index == 0 ? write() : check(); });
    } else {
        write();
        check();
    }
    if (translation.program) {
        ofUnity.insert(ofUnity.end(), ofInterface.begin(), ofInterface.end());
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
    if (translation.program && source.keepsModules && !source.switches && fold::isWorthFolding(*translation.program))
        translation.program =
            fold::madeFoldable(*translation.program, std::move(analysed.modules), std::move(analysed.entries));
    return {std::move(translation.program), std::move(diagnostics)};
}

} // namespace

AnalysedStages analyseStages(const VariantSource& source, const Location& block) {
    cg::Analysis first = preprocessWith(source.input, stageMacros[0].macro);
    const bool stagesDiffer = std::ranges::any_of(
        stageMacros, [&](const StageMacro& each) { return first.module().preprocessor.tested(each.macro); });

    AnalysedStages analysed;
    std::vector<std::string_view> macros{stageMacros[0].macro}; // One for each module.
    std::vector<std::size_t> moduleOfEntry;
    for (const auto& [stage, macro] : stageMacros) {
        const VariantSource::Entry* entry = chooseEntry(source, stage, first.module());
        if (!entry)
            continue;
        if (stagesDiffer && stage != glsl::Stage::Vertex)
            macros.push_back(macro);
        moduleOfEntry.push_back(macros.size() - 1);
        analysed.entries.push_back(
            {stage, nullptr, entry->name, entry->namedAt.file ? entry->namedAt.location() : block, entry->namedAt});
    }
    analysed.modules.resize(macros.size());
    forEachInParallel(macros.size(), [&](std::size_t index) {
        analysed.modules[index] =
            index == 0 ? std::move(first).finish() : preprocessWith(source.input, macros[index]).finish();
    });
    for (std::size_t index = 0; index < moduleOfEntry.size(); ++index)
        analysed.entries[index].module = analysed.modules[moduleOfEntry[index]].get();
    analysed.diagnostics = withLibraryAdvice(*analysed.modules.front());
    for (const cg::ModulePtr& module : std::span(analysed.modules).subspan(1))
        appendUnique(analysed.diagnostics, withLibraryAdvice(*module));
    return analysed;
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
