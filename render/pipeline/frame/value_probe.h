#pragma once

#include "render/pipeline/frame/plan.h"
#include "render/pipeline/frame/render_options.h"

namespace sheen::pipeline {

/// The targets of ProbedValues.
struct ProbeTargets {
    gl::TargetId values;
    gl::TargetId coverage;
};

/// Puts a draw of the recorder before each draw of the probed pass that is tested against `depth`, or before the first
/// in an image effect. It reads what that draw reads, and writes to targets of its own, so the frame stays as it was.
ProbeTargets addProbeDraws(Plan& plan, const ProbedPass& probe, gl::TargetId depth);

} // namespace sheen::pipeline
