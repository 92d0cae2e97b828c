#pragma once

#include "render/pipeline/paths/camera_pass.h"

namespace sheen::pipeline {

/// Lights the G-buffer with all the point lights that have no cookie or shadow, in one kernel, if there are many.
/// Each pixel's surface is then read once, not once for each light. Returns the lights that it left to be drawn.
std::vector<const Light*> drawMergedLights(CameraPass& pass, std::vector<const Light*> lights);

} // namespace sheen::pipeline
