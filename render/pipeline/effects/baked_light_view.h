#pragma once

#include "render/pipeline/camera/camera_pass.h"

namespace sheen::pipeline {

/// Draws the objects white, in nothing but the light of their lightmaps or light probes.
void drawBakedLightAlone(CameraPass& pass);

} // namespace sheen::pipeline
