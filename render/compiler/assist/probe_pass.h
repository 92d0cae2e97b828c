#pragma once

#include "render/compiler/assist/edit.h"
#include "render/compiler/cg/type.h"
#include "render/compiler/passes/pass.h"

namespace sheen::assist {

/// A function that records its argument and returns it. A probe's edits call it.
constexpr std::string_view probeFunction = "SheenProbe";

struct ProbeEdits {
    SourceFilePtr file;
    std::vector<Edit> edits;
    cg::Type type; ///< A scalar or vector.
    bool isPerVertex = false;
};

/// The pass with its code edited, to be a Probe::recorder.
passes::PassPtr makeProbePass(const passes::Pass& pass, ProbeEdits edits);

} // namespace sheen::assist
