#pragma once

#include "render/pipeline/paths/camera_pass.h"

namespace sheen::pipeline {

/// Fills the G-buffer and lights it. The camera's targets are cleared before, and are left bound.
void drawDeferred(CameraPass& pass);

} // namespace sheen::pipeline
