#pragma once

#include "render/pipeline/builtin/builtin_camera.h"

namespace sheen::pipeline {

/// If there are many point lights with no cookie or shadow, adds them all to `target`, which is bound, in one kernel.
/// Each pixel's surface is then read once, not once for each light. Returns the lights that are still to be drawn.
std::vector<const Light*> drawMergedLights(BuiltinCamera& pass, gl::TargetId target, std::vector<const Light*> lights);

} // namespace sheen::pipeline
