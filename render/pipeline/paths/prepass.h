#pragma once

#include "render/pipeline/paths/camera_pass.h"

namespace sheen::pipeline {

/// Legacy deferred: normals, the light buffer, then each object again. The camera's targets are cleared before, and
/// are left bound.
void drawPrepass(CameraPass& pass);

} // namespace sheen::pipeline
