#pragma once

#include "render/pipeline/tracing/static_scene.h"

struct RTCDeviceTy;
struct RTCSceneTy;

namespace sheen::pipeline {

struct Ray {
    glm::vec3 origin{0};
    glm::vec3 direction{0, 1, 0}; ///< A unit vector.
    float length = INFINITY;
};

struct Hit {
    float distance = 0;
    glm::vec3 normal{0}; ///< The triangle's, on the side that the ray came from.
    bool isBack = false; ///< Of a surface that has only a front.
    const StaticBody* body = nullptr;
    const SurfaceTexel* surface = nullptr;
};

/// The static triangles, for rays to be cast at. Thread-safe.
class RayScene {
public:
    /// `scene` must outlive it. Throws std::runtime_error if Embree fails.
    explicit RayScene(const StaticScene& scene);

    /// The ray passes through what is no more opaque than `threshold`.
    std::optional<Hit> cast(Ray ray, float threshold = 0.5f) const;
    /// The share of light that gets past all that casts shadows.
    float transmittance(Ray ray) const;

private:
    std::optional<Hit> firstHit(const Ray& ray) const;

    const StaticScene& m_scene;
    std::shared_ptr<RTCDeviceTy> m_device;
    std::shared_ptr<RTCSceneTy> m_triangles;
    bool m_isOpaque = true;
};

/// How far from a surface a ray must start so that rounding cannot put it behind.
inline float clearanceAt(glm::vec3 point) {
    return 1e-5f * (1 + std::abs(point.x) + std::abs(point.y) + std::abs(point.z));
}

} // namespace sheen::pipeline
