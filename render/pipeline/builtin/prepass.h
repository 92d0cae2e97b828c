#pragma once

#include "render/pipeline/builtin/builtin_camera.h"

namespace sheen::pipeline {

/// Legacy deferred: normals, the light buffer, then each object again. The camera's targets are cleared before, and
/// are left bound.
void drawPrepass(BuiltinCamera& pass);

} // namespace sheen::pipeline
