#include "render/pipeline/tracing/sky_light.h"

#include "render/assets/values/cube_direction.h"
#include "render/assets/values/resampling.h"
#include "render/pipeline/frame/color.h"

namespace sheen::pipeline {

SkyLight::SkyLight(const Harmonics& ambient) {
    for (int cell = 0; cell < std::ssize(m_cells); ++cell) {
        const glm::vec2 middle = (glm::vec2(cell % side, cell / side % side) + 0.5f) / float{side};
        const glm::vec3 direction = glm::normalize(assets::cubeDirection(cell / (side * side), middle.x, middle.y));
        m_cells[cell] = glm::max(ambient.radianceFrom(direction), 0.0f);
    }
}

SkyLight::SkyLight(const assets::Texture& cube, scene::ColorSpace space, float intensity) {
    for (int face = 0; face < 6; ++face) {
        const assets::Image small = assets::resampledImage(cube.layers[face], glm::ivec2(side),
                                                           assets::PixelFormat::Rgba32F, assets::ResamplingKernel::Box);
        for (int cell = 0; cell < side * side; ++cell) {
            const glm::vec3 color = small.pixel(cell % side, cell / side);
            m_cells[face * side * side + cell] =
                usableLight(space == scene::ColorSpace::Gamma ? gammaToLinear(color) : color) * intensity;
        }
    }
}

glm::vec3 SkyLight::from(glm::vec3 direction) const {
    const assets::CubePoint point = assets::cubePointOf(direction);
    const glm::ivec2 cell = glm::clamp(glm::ivec2(point.uv * float{side}), 0, side - 1);
    return m_cells[(point.face * side + cell.y) * side + cell.x];
}

} // namespace sheen::pipeline
