#pragma once

#include "render/assets/values/texture.h"
#include "render/gl/uniforms.h"
#include "render/scene/scene.h"

#include <array>

namespace sheen::pipeline {

/// Diffuse light by direction, in linear colour: the weights of 1, y, z, x, xy, yz, 3zz-1, xz and xx-yy.
class Harmonics {
public:
    /// For the flat and gradient modes.
    static Harmonics ofColors(const scene::Ambient& ambient);

    /// The light that a cube of Rgba32F faces, rendered in `space`, sheds.
    static Harmonics ofCube(const assets::Texture& cube, scene::ColorSpace space);

    /// A surface that faces `direction`, a unit vector, gains `color`.
    void addLight(glm::vec3 direction, glm::vec3 color);
    void scale(float factor);

    /// Sets unity_SHAr to unity_SHC.
    void write(gl::Uniforms& uniforms) const;

private:
    void addCosineLobe(glm::vec3 direction, glm::vec3 color);

    std::array<glm::vec3, 9> m_weights{};
};

} // namespace sheen::pipeline
