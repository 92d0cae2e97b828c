#pragma once

#include "render/pipeline/camera/camera_pass.h"

namespace sheen::pipeline {

/// Adds the guides to the scene that `pass` has just recorded, in a hidden section.
void drawGuides(CameraPass& pass, const Guides& guides);

} // namespace sheen::pipeline
