#pragma once

#include "render/assets/material/material.h"
#include "render/compiler/glsl/shared_samplers.h"
#include "render/pipeline/frame/derived_programs.h"

// A production shader reads more textures than a driver has units, but most are left at a default of one colour.
// All that are left at the same default share one unit.
namespace sheen::pipeline {

/// What a sampler of that shape reads, if that is one of the defaults; else null. `bound` may be null.
assets::TexturePtr defaultTextureIn(const gl::TextureRef* bound, glsl::TextureShape shape);

/// Fits draws into the texture units, and keeps the programs that it makes for that.
class TextureUnits {
public:
    /// Changes the program of each draw that reads more textures than every driver has units.
    void fit(Plan& plan);

private:
    DerivedPrograms<glsl::SamplerGroups> m_programs{glsl::withSharedSamplers};
};

/// The program as a material of the shader would be drawn with it.
std::shared_ptr<const glsl::Program> fitToTextureUnits(const std::shared_ptr<const glsl::Program>& program,
                                                       const passes::Shader& shader, const assets::Material& material);

} // namespace sheen::pipeline
