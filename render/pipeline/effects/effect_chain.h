#pragma once

#include "render/gl/device.h"
#include "render/pipeline/paths/camera_pass.h"

namespace sheen::pipeline {

/// Draws the scene's picture into the camera's target, as large as fits.
void drawPicture(CameraPass& pass);

/// Runs the scene's image effects over `source`, and returns the target that holds the result. `device` says whether
/// an earlier frame is still there for those that read it.
gl::TargetId drawEffects(CameraPass& pass, gl::TargetId source, History history, const gl::Device& device);

} // namespace sheen::pipeline
