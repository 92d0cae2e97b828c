#pragma once

#include "render/pipeline/world/recorder.h"

// The last step of a frame: turning a target into the picture that is read back.
namespace sheen::pipeline {

/// `target` itself, or a copy with one sample a pixel.
gl::TargetId resolved(World& world, Recorder& recorder, gl::TargetId target);

/// The camera's result as the options ask for it. `transmittance` holds, in alpha, how much of the background shows.
gl::TargetId presentResult(World& world, gl::TargetId result, std::optional<gl::TargetId> transmittance,
                           const RenderOptions& options);

/// What the frame inspector asks to see instead, if anything, made legible.
std::optional<gl::TargetId> presentInspected(World& world, const RenderOptions& options);

/// The largest viewport with the proportions of `shape`, in the middle of `room`.
glm::ivec4 fittedViewport(glm::vec2 shape, glm::ivec2 room);

} // namespace sheen::pipeline
