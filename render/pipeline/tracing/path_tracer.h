#pragma once

#include "render/pipeline/tracing/ray_scene.h"
#include "render/pipeline/tracing/sampler.h"

namespace sheen::pipeline {

/// Follows light through a static scene. A surface shows its albedo times the mean of what its cosine-weighted rays
/// bring. Thread-safe.
class PathTracer {
public:
    explicit PathTracer(std::shared_ptr<const StaticScene> traced) : m_owner(std::move(traced)) {}

    struct Path {
        glm::vec3 radiance{0};
        bool endsInside = false; ///< The first thing that it met was the back of a surface.
    };
    /// What comes back along the ray: the sky, emission and bounces, but no light that shines on its origin directly.
    Path follow(Ray ray, Sampler& sampler) const;

    /// What is left of the sample's light at `point` after shadows.
    glm::vec3 shadowed(const BakedLamp& lamp, const LampSample& sample, glm::vec3 point) const;

    const StaticScene& scene() const { return *m_owner; }
    const RayScene& rays() const { return m_rays; }

private:
    glm::vec3 lampLightAt(glm::vec3 point, const Hit& hit, Sampler& sampler) const;

    std::shared_ptr<const StaticScene> m_owner;
    RayScene m_rays{*m_owner};
};

inline float luminanceOf(glm::vec3 linear) {
    return glm::dot(linear, {0.2126f, 0.7152f, 0.0722f});
}

} // namespace sheen::pipeline
