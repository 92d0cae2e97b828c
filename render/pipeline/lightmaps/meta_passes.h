#pragma once

#include "render/pipeline/tracing/static_scene.h"
#include "render/pipeline/world/world.h"

namespace sheen::pipeline {

/// Pictures of the static surfaces, laid out as the lightmap is.
struct SurfaceTargets {
    gl::TargetId albedo;
    gl::TargetId emission;
    gl::TargetId coverage;
};

/// Draws each item's Meta pass at its place in the lightmap. `bodies` has one for each of the world's.
SurfaceTargets recordMetaPasses(World& world, const std::vector<StaticBody>& bodies, glm::ivec2 size);

/// From the contents of those targets.
std::vector<SurfaceTexel> surfacesIn(const assets::Image& albedo, const assets::Image& emission,
                                     const assets::Image& coverage, scene::ColorSpace space);

} // namespace sheen::pipeline
