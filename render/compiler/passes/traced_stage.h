#pragma once

#include "render/compiler/fold/inputs.h"
#include "render/compiler/glsl/translate.h"
#include "render/compiler/passes/pass.h"
#include "render/compiler/trace/site_map.h"

namespace sheen::passes {

/// A variant's vertex or fragment function, made ready for the debugger.
struct TracedStage {
    trace::SiteMapPtr sites;
    std::shared_ptr<const glsl::Program> replay;
    std::vector<glsl::FragmentInput> inputs; ///< Of the variant's fragment function, whichever stage this is.
};

/// The variant must have compiled. Only the author's own functions are stepped through.
/// With `known`, the replay holds only while those inputs do, and is quicker to compile.
Result<TracedStage> traceStage(const Pass& pass, const VariantKey& key, glsl::Stage stage, bool withOperations,
                               const fold::KnownInputs& known = {});

} // namespace sheen::passes
