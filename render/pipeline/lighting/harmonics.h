#pragma once

#include "render/assets/values/lighting_data.h"
#include "render/gl/uniforms.h"
#include "render/scene/scene.h"

namespace sheen::pipeline {

/// Diffuse light by direction, in linear colour.
class Harmonics {
public:
    Harmonics() = default;
    explicit Harmonics(const assets::HarmonicWeights& weights) : m_weights(weights) {}

    /// For the flat and gradient modes.
    static Harmonics ofColors(const scene::Ambient& ambient);

    /// The light that a cube of Rgba32F faces, rendered in `space`, sheds.
    static Harmonics ofCube(const assets::Texture& cube, scene::ColorSpace space);

    /// A surface that faces `direction`, a unit vector, gains `color`.
    void addLight(glm::vec3 direction, glm::vec3 color);
    /// The same without making up for the overshoot of three bands, so that a sum over the sphere is exact.
    void addCosineLobe(glm::vec3 direction, glm::vec3 color);
    void add(const Harmonics& other, float share);
    void scale(float factor);

    /// Over all directions.
    glm::vec3 mean() const { return m_weights[0]; }
    /// The radiance that a sky must have in that direction to shed this light.
    glm::vec3 radianceFrom(glm::vec3 direction) const;

    /// Sets unity_SHAr to unity_SHC.
    void write(gl::Uniforms& uniforms) const;

private:
    assets::HarmonicWeights m_weights{};
};

} // namespace sheen::pipeline
