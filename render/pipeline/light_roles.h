#pragma once

#include "render/pipeline/renderer.h"

#include <vector>

namespace sheen::pipeline {

enum class LightRole {
    Off,        ///< Switched off, or black.
    OutOfReach, ///< The object is outside its range or cone.
    Unused,     ///< It reaches the object, but the shader has no pass that would take it.
    Main,       ///< Per pixel, in ForwardBase.
    PerPixel,   ///< In a ForwardAdd pass of its own.
    PerVertex,
    Harmonics,
    Deferred ///< Per pixel, from the G-buffer or the light buffer.
};

/// How each of the scene's lights reached an object when `rendering` was made from `scene`. Quick; any thread may ask.
std::vector<LightRole> lightRoles(const scene::Scene& scene, const Rendering& rendering, int object);

} // namespace sheen::pipeline
