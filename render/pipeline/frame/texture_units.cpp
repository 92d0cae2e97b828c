#include "render/pipeline/frame/texture_units.h"

#include <tuple>

namespace sheen::pipeline {
namespace {

/// The texture that a sampler reads, if that is all one colour, so that sampling settings make no difference.
using PlainTextureOf = std::function<assets::TexturePtr(const glsl::Sampler&)>;

glsl::SamplerGroups groupSamplers(const glsl::Program& program, const PlainTextureOf& plainTextureOf) {
    std::map<std::tuple<assets::TexturePtr, glsl::TextureShape, glsl::Component, bool>, std::size_t> firstReaders;
    glsl::SamplerGroups groups;
    for (const glsl::Sampler& sampler : program.samplers) {
        std::size_t first = groups.size();
        if (const assets::TexturePtr texture = plainTextureOf(sampler)) {
            const auto key = std::tuple(texture, sampler.shape, sampler.component, sampler.comparesDepth);
            first = firstReaders.try_emplace(key, first).first->second;
        }
        groups.push_back(first);
    }
    return groups;
}

} // namespace

assets::TexturePtr defaultTextureIn(const gl::TextureRef* bound, glsl::TextureShape shape) {
    if (!bound)
        return assets::defaultTexture("gray", shape);
    const auto* texture = std::get_if<assets::TexturePtr>(bound);
    return texture && *texture && *texture == assets::defaultTexture((*texture)->name, (*texture)->shape) ? *texture
                                                                                                          : nullptr;
}

void TextureUnits::fit(Plan& plan) {
    m_programs.apply(plan, [](const gl::Draw& draw) -> std::optional<glsl::SamplerGroups> {
        if (draw.program->samplers.size() <= glsl::guaranteedTextureUnits)
            return std::nullopt;
        return groupSamplers(*draw.program, [&](const glsl::Sampler& sampler) {
            return defaultTextureIn(draw.texture(gl::UniformName(sampler.textureName)), sampler.shape);
        });
    });
}

std::shared_ptr<const glsl::Program> fitToTextureUnits(const std::shared_ptr<const glsl::Program>& program,
                                                       const passes::Shader& shader, const assets::Material& material) {
    if (program->samplers.size() <= glsl::guaranteedTextureUnits)
        return program;
    const auto plainTextureOf = [&](const glsl::Sampler& sampler) -> assets::TexturePtr {
        const lab::Property* property = shader.property(sampler.textureName);
        if (!property)
            return material.values.contains(sampler.textureName) ? nullptr
                                                                 : assets::defaultTexture("gray", sampler.shape);
        const assets::Value value = assets::valueOf(material, *property);
        const auto* slot = std::get_if<assets::TextureSlot>(&value);
        return slot && !slot->source.empty() ? nullptr
                                             : assets::defaultTexture(property->defaultTexture, sampler.shape);
    };
    return glsl::withSharedSamplers(*program, groupSamplers(*program, plainTextureOf));
}

} // namespace sheen::pipeline
