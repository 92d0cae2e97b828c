#pragma once

#include "render/pipeline/paths/camera_pass.h"

namespace sheen::pipeline {

/// Clears the camera's targets, to the background colour unless the picture is transparent.
void clearCamera(CameraPass& pass);

/// Draws the view by the world's render path, and leaves the pass's canvas open.
void drawScene(CameraPass& pass);

} // namespace sheen::pipeline
