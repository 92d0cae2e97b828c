#pragma once

#include "render/pipeline/camera/camera_pass.h"

namespace sheen::pipeline {

/// Draws the scene's picture into the camera's target, as large as fits.
void drawPicture(CameraPass& pass);

/// Runs the scene's image effects over `source`, and returns the target that holds the result. `kept` has the keys of
/// the targets that earlier frames have left.
gl::TargetId drawEffects(CameraPass& pass, gl::TargetId source, History history, const FeedbackLine& line,
                         const std::set<std::string>& kept);

} // namespace sheen::pipeline
