#include "render/compiler/passes/traced_stage.h"

#include "render/compiler/fold/decisions.h"
#include "render/compiler/glsl/replay.h"
#include "render/compiler/passes/compile_variant.h"
#include "render/compiler/trace/codes.h"

#include <algorithm>

namespace sheen::passes {

Result<TracedStage> traceStage(const Pass& pass, const VariantKey& key, glsl::Stage stage, bool withOperations,
                               const fold::KnownInputs& known) {
    const Location& block = pass.definition().programLocation;
    const VariantSource source = pass.source(key);
    if (source.isGlsl)
        return failure(code::cannotTrace, block, phrase("only Cg and HLSL can be stepped through, and this is GLSL"));
    const AnalysedStages analysed = analyseStages(source, block);
    const auto entry = std::ranges::find(analysed.entries, stage, &glsl::EntryPoint::stage);
    const cg::Function* function = entry == analysed.entries.end() ? nullptr : entry->module->findFunction(entry->name);
    if (hasErrors(analysed.diagnostics) || !function || !function->body)
        return failure(code::cannotTrace, block, phrase("mend the errors first: only working code can be traced"));

    const cg::ModulePtr& module = *std::ranges::find(analysed.modules, entry->module, &cg::ModulePtr::get);
    trace::SiteOptions options{pass.origin() == Origin::User, source.generated.get(), withOperations};
    if (auto decided = known ? fold::decide(std::array{function}, module->precision, known) : std::nullopt)
        options.reached = std::move(decided->reached);
    const auto sites = std::make_shared<trace::SiteMap>(module, *function, options);
    glsl::Translation replay = glsl::replay::translate(*sites, stage, module->precision, block);
    if (!replay.program && options.reached) // It may have lost the statement that says which texture is meant.
        return traceStage(pass, key, stage, withOperations);
    if (!replay.program)
        return tl::unexpected(*std::ranges::find(replay.diagnostics, Severity::Error, &Diagnostic::severity));
    return TracedStage{sites, std::move(replay.program), glsl::fragmentInputs(analysed.entries)};
}

} // namespace sheen::passes
