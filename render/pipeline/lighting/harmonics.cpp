#include "render/pipeline/lighting/harmonics.h"

#include "render/assets/texture/cubemap.h"
#include "render/assets/values/cube_direction.h"
#include "render/pipeline/frame/color.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cstring>

namespace sheen::pipeline {
namespace {

glm::vec3 meanOfBlock(const assets::Image& face, glm::ivec2 from, glm::ivec2 to) {
    float sum[3] = {};
    for (int y = from.y; y < to.y; ++y) {
        for (int x = from.x; x < to.x; ++x) {
            float texel[4];
            std::memcpy(texel, face.bytes.data() + (y * face.width + x) * sizeof texel, sizeof texel);
            for (int channel = 0; channel < 3; ++channel)
                sum[channel] += texel[channel];
        }
    }
    return glm::vec3(sum[0], sum[1], sum[2]) / static_cast<float>((to.x - from.x) * (to.y - from.y));
}

} // namespace

Harmonics Harmonics::ofColors(const scene::Ambient& ambient) {
    Harmonics harmonics;
    if (ambient.mode != scene::Ambient::Mode::Gradient) {
        harmonics.m_weights[0] = gammaToLinear(ambient.color);
        return harmonics;
    }
    // The parabola in y through the three colours. Since yy = 1/3 - (3zz-1)/6 - (xx-yy)/2, it fits exactly.
    const glm::vec3 top = gammaToLinear(ambient.color);
    const glm::vec3 side = gammaToLinear(ambient.equator);
    const glm::vec3 bottom = gammaToLinear(ambient.ground);
    const glm::vec3 bend = (top + bottom) / 2.0f - side;
    harmonics.m_weights[0] = side + bend / 3.0f;
    harmonics.m_weights[1] = (top - bottom) / 2.0f;
    harmonics.m_weights[6] = -bend / 6.0f;
    harmonics.m_weights[8] = -bend / 2.0f;
    return harmonics;
}

Harmonics Harmonics::ofCube(const assets::Texture& cube, scene::ColorSpace space) {
    Harmonics harmonics;
    float totalAngle = 0;
    for (int face = 0; face < 6; ++face) {
        const assets::Image& image = cube.layers[face];
        const int blocks = std::min(image.width, 16);
        for (int index = 0; index < blocks * blocks; ++index) {
            const glm::ivec2 block(index % blocks, index / blocks);
            const glm::vec2 middle = (glm::vec2(block) + 0.5f) / static_cast<float>(blocks);
            const glm::vec3 through = assets::cubeDirection(face, middle.x, middle.y);
            const float distance = glm::length(through);
            const float angle = 1 / (distance * distance * distance);
            const glm::vec3 mean = meanOfBlock(image, block * image.width / blocks, (block + 1) * image.width / blocks);
            harmonics.addCosineLobe(through / distance,
                                    (space == scene::ColorSpace::Gamma ? gammaToLinear(mean) : mean) * angle);
            totalAngle += angle;
        }
    }
    // The cosine lobe's mean over the sphere is a quarter.
    harmonics.scale(4 / totalAngle);
    return harmonics;
}

void Harmonics::addLight(glm::vec3 direction, glm::vec3 color) {
    // Three bands overshoot the lobe's peak by a sixteenth.
    addCosineLobe(direction, color * (16.0f / 17));
}

void Harmonics::addCosineLobe(glm::vec3 direction, glm::vec3 color) {
    const float x = direction.x;
    const float y = direction.y;
    const float z = direction.z;
    const float lobe[] = {0.25f,
                          y / 2,
                          z / 2,
                          x / 2,
                          x * y * 15 / 16,
                          y * z * 15 / 16,
                          (3 * z * z - 1) * 5 / 64,
                          x * z * 15 / 16,
                          (x * x - y * y) * 15 / 64};
    for (std::size_t term = 0; term < m_weights.size(); ++term)
        m_weights[term] += color * lobe[term];
}

void Harmonics::add(const Harmonics& other, float share) {
    for (std::size_t term = 0; term < m_weights.size(); ++term)
        m_weights[term] += other.m_weights[term] * share;
}

glm::vec3 Harmonics::radianceFrom(glm::vec3 direction) const {
    const float x = direction.x;
    const float y = direction.y;
    const float z = direction.z;
    const auto& w = m_weights;
    // A matte surface keeps two thirds of the linear band, and a quarter of the quadratic one.
    return w[0] + 1.5f * (w[1] * y + w[2] * z + w[3] * x) +
           4.0f * (w[4] * x * y + w[5] * y * z + w[6] * (3 * z * z - 1) + w[7] * x * z + w[8] * (x * x - y * y));
}

void Harmonics::scale(float factor) {
    for (glm::vec3& weight : m_weights)
        weight *= factor;
}

void Harmonics::write(gl::Uniforms& uniforms) const {
    constexpr gl::UniformName linearNames[] = {"unity_SHAr", "unity_SHAg", "unity_SHAb"};
    constexpr gl::UniformName quadraticNames[] = {"unity_SHBr", "unity_SHBg", "unity_SHBb"};
    const auto& w = m_weights;
    for (int c = 0; c < 3; ++c) {
        uniforms.set(linearNames[c], glm::vec4(w[3][c], w[1][c], w[2][c], w[0][c] - w[6][c]));
        uniforms.set(quadraticNames[c], glm::vec4(w[4][c], w[5][c], 3 * w[6][c], w[7][c]));
    }
    uniforms.set("unity_SHC", glm::vec4(w[8], 1));
}

} // namespace sheen::pipeline
