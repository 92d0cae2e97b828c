#pragma once

#include "render/gl/uniforms.h"
#include "render/pipeline/frame/engine_assets.h"
#include "render/pipeline/frame/engine_keywords.h"
#include "render/pipeline/lighting/harmonics.h"
#include "render/pipeline/lighting/light_ranking.h"

// Lights, packed as Unity hands them to shaders.
namespace sheen::pipeline {

/// What a pass needs to draw one light per pixel.
struct PixelLight {
    gl::UniformsPtr uniforms;
    KeywordMask keywords = 0;
};

/// `cookie` may be null.
PixelLight pixelLight(const Light& light, const assets::TexturePtr& cookie, const EngineAssets& engine);

/// What ForwardBase gets when the scene has no main light.
PixelLight absentLight();

/// The four vertex lights of ForwardBase.
void writeVertexLights(gl::Uniforms& uniforms, const std::vector<LightShare>& lights);

/// The eight lights of a Vertex pass, in view space.
gl::UniformsPtr vertexLitUniforms(const std::vector<const Light*>& lights, const glm::mat4& view);

/// Adds a light as an object with these bounds sees it.
void addToHarmonics(Harmonics& harmonics, const LightShare& share, const assets::Bounds& bounds,
                    scene::ColorSpace space);

} // namespace sheen::pipeline
