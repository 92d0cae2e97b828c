#pragma once

#include "render/pipeline/builtin/builtin_camera.h"

namespace sheen::pipeline {

/// Draws the scene's sky material, if it has one, wherever nothing has written depth.
void drawSky(BuiltinCamera& pass);

} // namespace sheen::pipeline
