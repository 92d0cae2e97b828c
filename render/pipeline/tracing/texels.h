#pragma once

#include "render/pipeline/tracing/ray_scene.h"

#include <stop_token>

namespace sheen::pipeline {

/// Where in the world one texel of the lightmap gathers its light.
struct Texel {
    glm::vec3 position{0}; ///< Just off the surface.
    glm::vec3 normal{0, 1, 0};
    glm::mat2x3 steps{0};   ///< To the next texels along u and v.
    int body = -1;          ///< -1 for one that no surface reads.
    bool isCovered = false; ///< Something lies on it, so it shows only as the neighbour of those that are not.
    /// Whether the surface runs on to the next texels along u and v, with nothing standing between.
    std::array<bool, 2> links{};

    float width() const { return std::max(glm::length(steps[0]), glm::length(steps[1])); }
    bool isNear(const Texel& other) const {
        return body == other.body && glm::distance(position, other.position) <= 2.5f * width();
    }
};

/// One for each of the lightmap's texels. After a stop it is incomplete.
std::vector<Texel> placeTexels(const StaticScene& scene, const RayScene& rays, const std::stop_token& stop);

} // namespace sheen::pipeline
