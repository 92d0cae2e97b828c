#pragma once

#include "render/pipeline/lighting/harmonics.h"

namespace sheen::pipeline {

/// The light that comes from far away in each direction. It is blurred, since a small bright spot would be found by
/// so few rays that it made only noise.
class SkyLight {
public:
    SkyLight() = default;
    /// The sky that sheds that ambient light.
    explicit SkyLight(const Harmonics& ambient);
    /// From a cube of Rgba32F faces that was rendered in `space`.
    SkyLight(const assets::Texture& cube, scene::ColorSpace space, float intensity);

    glm::vec3 from(glm::vec3 direction) const;
    bool operator==(const SkyLight&) const = default;

private:
    static constexpr int side = 16;
    std::vector<glm::vec3> m_cells = std::vector<glm::vec3>(std::size_t{6} * side * side, glm::vec3(0));
};

} // namespace sheen::pipeline
