#pragma once

#include "render/pipeline/builtin/light_ranking.h"
#include "render/pipeline/lighting/harmonics.h"
#include "render/pipeline/world/world.h"

// Lights, packed as Unity hands them to shaders.
namespace sheen::pipeline {

/// What a pass needs to draw one light per pixel.
struct PixelLight {
    gl::UniformsPtr uniforms;
    KeywordMask keywords = 0;
};

/// A world's lights as per-pixel passes see them, each made on first use.
class PixelLights {
public:
    explicit PixelLights(World& world) : m_world(world) {}

    /// For null, what ForwardBase gets when the scene has no main light.
    const PixelLight& of(const Light* light);

private:
    World& m_world;
    std::unordered_map<const Light*, PixelLight> m_known;
};

/// The four vertex lights of ForwardBase.
void writeVertexLights(gl::Uniforms& uniforms, const std::vector<LightShare>& lights);

/// The eight lights of a Vertex pass, in view space.
std::shared_ptr<gl::Uniforms> vertexLitUniforms(const std::vector<const Light*>& lights, const glm::mat4& view);

/// Adds a light as an object with these bounds sees it.
void addToHarmonics(Harmonics& harmonics, const LightShare& share, const assets::Bounds& bounds,
                    scene::ColorSpace space);

} // namespace sheen::pipeline
