#pragma once

#include "render/pipeline/builtin/builtin_camera.h"

namespace sheen::pipeline {

/// Fills the G-buffer and lights it. The camera's targets are cleared before, and are left bound.
void drawDeferred(BuiltinCamera& pass);

} // namespace sheen::pipeline
