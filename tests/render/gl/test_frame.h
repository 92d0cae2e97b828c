#pragma once

#include "render/gl/device.h"

#include <string>
#include <vector>

// Frames built by hand from plain GLSL, to test the device without the compiler.
namespace sheen::test {

/// `declarations` and `body` make the fragment stage, which reads `uv` and writes `color`.
glsl::Program fragmentProgram(const std::string& declarations, const std::string& body);

glsl::StageCode glslStage(glsl::Stage stage, const std::string& text);

/// Draws `program` over the whole target.
gl::Draw coveringDraw(glsl::Program program, std::vector<gl::Uniforms> uniforms = {});

/// A frame whose 4x4 output is bound and cleared to black.
gl::Frame smallFrame(gl::TargetFormat format = gl::TargetFormat::Rgba32F);

} // namespace sheen::test
