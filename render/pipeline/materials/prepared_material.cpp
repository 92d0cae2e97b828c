#include "render/pipeline/materials/prepared_material.h"

#include "render/assets/base/formats.h"
#include "render/assets/material/inspector_rules.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/overloaded.h"
#include "render/gl/sampler_slot.h"
#include "render/pipeline/frame/codes.h"
#include "render/pipeline/frame/color.h"
#include "render/pipeline/frame/hash.h"

#include <algorithm>
#include <set>

namespace sheen::pipeline {
namespace {

bool isGammaEncoded(const lab::Property& property) {
    return property.attribute("Gamma") || (property.type == lab::PropertyType::Color && !property.attribute("HDR"));
}

void setSlotVectors(gl::Uniforms& uniforms, const std::string& name, const assets::TextureSlot& slot) {
    uniforms.set(gl::UniformName(name + "_ST"), glm::vec4(slot.tiling, slot.offset));
    uniforms.set(gl::UniformName(name + "_HDR"), glm::vec4(1, 1, 0, 0));
}

Needs needsOf(const glsl::Program& program) {
    Needs needs;
    for (const glsl::Sampler& sampler : program.samplers) {
        const std::string& name = sampler.textureName;
        needs.depth |= name == "_CameraDepthTexture" || name == "_LastCameraDepthTexture";
        needs.depthNormals |= name == "_CameraDepthNormalsTexture";
        needs.normals |= name == "_CameraNormalsTexture";
        needs.opaque |= name == "_CameraOpaqueTexture";
        needs.shadows |= name == "_ShadowMapTexture" || name == "_MainLightShadowmapTexture";
        needs.additionalShadows |= name == "_AdditionalLightsShadowmapTexture";
        needs.cookies |= name == "_AdditionalLightsCookieAtlasTexture";
        needs.reflection |= name == "unity_SpecCube0" || name == "_GlossyEnvironmentCubeMap";
    }
    for (const glsl::Uniform& uniform : program.uniforms) {
        const std::string& name = uniform.name;
        needs.ambientColor |= name == "_GlossyEnvironmentColor";
        needs.harmonics |= name.starts_with("unity_SH");
        needs.time |= name == "_Time" || name == "_SinTime" || name == "_CosTime" || name == "_TimeParameters";
        needs.additionalLights |= name.starts_with("_AdditionalLights");
    }
    return needs;
}

} // namespace

bool PreparedPass::samples(std::string_view texture) const {
    return drawable() && std::ranges::any_of(variant->program->samplers, [&](const glsl::Sampler& sampler) {
               return sampler.textureName == texture;
           });
}

PreparedMaterial::PreparedMaterial(MaterialRow material, passes::ShaderPtr shader,
                                   std::shared_ptr<const MaterialSettings> settings, assets::AssetStore& store)
    : m_material(std::move(material)), m_shader(std::move(shader)), m_settings(std::move(settings)), m_store(store),
      m_passes(m_settings->pipeline->choosePasses(*m_shader, *m_material, m_settings->path, m_settings->maximumLod)),
      m_keywords(assets::keywordsOf(*m_material, *m_shader)), m_broken(hasErrors(m_shader->diagnostics)),
      // A .mat keeps the values of shaders that it once had, and Unity ignores them.
      m_takesLooseValues(assets::formatOf(m_material->origin) != assets::Format::Mat) {
    m_keywords.insert(m_settings->globalKeywords.begin(), m_settings->globalKeywords.end());
    if (!m_broken && !m_passes.subShader) {
        m_broken = true;
        m_diagnostics = m_passes.notes;
        if (m_diagnostics.empty())
            m_diagnostics.push_back(Diagnostic::warning(
                code::nothingToDraw, {m_shader->path},
                phrase("'{}' is magenta, because none of its SubShaders supports desktop OpenGL within "
                       "the maximum LOD, and it has no Fallback that does",
                       m_shader->name)));
    }

    auto uniforms = std::make_shared<gl::Uniforms>();
    std::set<std::string_view> done;
    for (const passes::Shader* fallback = m_shader->fallback.get(); fallback; fallback = fallback->fallback.get()) {
        for (const lab::Property& property : fallback->properties) {
            if (m_shader->property(property.name) || m_settings->globals.contains(property.name) ||
                done.contains(property.name))
                continue;
            done.insert(property.name);
            setProperty(*uniforms, property);
        }
    }
    setLooseValues(*uniforms, m_settings->globals);
    if (m_takesLooseValues)
        setLooseValues(*uniforms, m_material->values);
    for (const lab::Property& property : m_shader->properties)
        setProperty(*uniforms, property);
    std::vector<gl::UniformName> driven = m_settings->drivenGlobals;
    for (const auto& driver : m_material->drivers)
        driven.emplace_back(driver.first);
    uniforms->markSteady(std::move(driven));
    m_uniforms = std::move(uniforms);
}

bool PreparedMaterial::isMereNumber(const std::string& name, const assets::Material& changed) const {
    const lab::Property* property = m_shader->property(name);
    if (!property)
        return false;
    if (property->isTexture()) {
        const auto sourceIn = [&](const assets::Material& material) {
            return std::get<assets::TextureSlot>(assets::valueOf(material, *property)).source;
        };
        return sourceIn(*m_material) == sourceIn(changed) && !m_shader->property(name + "_ST");
    }
    return !assets::decidesKeywords(*property, *m_shader);
}

std::shared_ptr<PreparedMaterial> PreparedMaterial::retuned(MaterialRow material,
                                                            std::span<const std::string> changed) const {
    if (!std::ranges::all_of(changed, [&](const std::string& name) { return isMereNumber(name, *material); }))
        return nullptr;
    auto copy = std::make_shared<PreparedMaterial>(*this);
    copy->m_material = std::move(material);
    auto uniforms = std::make_shared<gl::Uniforms>(*m_uniforms);
    for (const std::string& name : changed) {
        const lab::Property& property = *m_shader->property(name);
        if (property.isTexture())
            setSlotVectors(*uniforms, name, std::get<assets::TextureSlot>(assets::valueOf(copy->source(), property)));
        else
            copy->setProperty(*uniforms, property);
    }
    copy->m_uniforms = std::move(uniforms);
    for (PreparedPass& prepared : copy->m_prepared) {
        prepared.state = copy->stateOf(*prepared.pass);
        prepared.inputsHash.reset();
    }
    return copy;
}

lab::DrawState PreparedMaterial::stateOf(const passes::Pass& pass) const {
    return pass.state([&](const std::string& name) {
        const std::span<const float> numbers = m_uniforms->numbers(gl::UniformName(name));
        if (!numbers.empty())
            return numbers[0];
        // A canvas in the world sets this, and one that overlays the screen sets Always.
        return name == "unity_GUIZTestMode" ? static_cast<float>(lab::Compare::LEqual) : 0.0f;
    });
}

void PreparedMaterial::setProperty(gl::Uniforms& uniforms, const lab::Property& property) {
    const gl::UniformName name(property.name);
    const bool convert = m_settings->colorSpace == scene::ColorSpace::Linear && isGammaEncoded(property);
    const bool own = m_takesLooseValues || m_shader->property(property.name);
    const assets::Value value = own ? assets::valueOf(*m_material, property) : assets::valueOf({}, property);
    if (const auto* number = std::get_if<float>(&value)) {
        uniforms.set(name, convert ? gammaToLinear(*number) : *number);
    } else if (const auto* vector = std::get_if<glm::vec4>(&value)) {
        uniforms.set(name, convert ? glm::vec4(gammaToLinear(glm::vec3(*vector)), vector->a) : *vector);
    } else if (const auto* slot = std::get_if<assets::TextureSlot>(&value)) {
        const glsl::TextureShape shape = assets::textureShapeOf(property);
        const assets::TexturePtr texture = load(property.name, slot->source, shape);
        uniforms.setTexture(name, texture ? texture : assets::defaultTexture(property.defaultTexture, shape));
        setSlotVectors(uniforms, property.name, *slot);
    }
}

void PreparedMaterial::setLooseValues(gl::Uniforms& uniforms, const assets::Values& values) const {
    for (const auto& entry : values) {
        if (m_shader->property(entry.first))
            continue;
        const gl::UniformName name(entry.first);
        std::visit(Overloaded{[&](float number) { uniforms.set(name, number); },
                              [&](const glm::vec4& vector) { uniforms.set(name, vector); },
                              [&](const std::vector<float>& list) { uniforms.set(name, std::span<const float>(list)); },
                              [&](const assets::TextureSlot& slot) { setSlotVectors(uniforms, entry.first, slot); }},
                   entry.second);
    }
}

gl::UniformsPtr PreparedMaterial::looseTextures(const glsl::Program& program) {
    const auto slotIn = [](const assets::Values& values, const std::string& name) {
        const auto found = values.find(name);
        return found == values.end() ? nullptr : std::get_if<assets::TextureSlot>(&found->second);
    };
    std::shared_ptr<gl::Uniforms> uniforms;
    for (const glsl::Sampler& sampler : program.samplers) {
        const std::string& name = sampler.textureName;
        const lab::Property* property = m_shader->property(name);
        // Only the sampler knows the shape of an "any" texture.
        if (property && property->type != lab::PropertyType::AnyTexture)
            continue;
        const assets::TextureSlot* slot = property || m_takesLooseValues ? slotIn(m_material->values, name) : nullptr;
        if (!slot)
            slot = slotIn(m_settings->globals, name);
        if (assets::TexturePtr texture = slot ? load(name, slot->source, sampler.shape) : nullptr) {
            if (!uniforms)
                uniforms = std::make_shared<gl::Uniforms>();
            uniforms->setTexture(gl::UniformName(name), std::move(texture));
        }
    }
    return uniforms;
}

assets::TexturePtr PreparedMaterial::load(const std::string& name, const assets::TextureSource& source,
                                          glsl::TextureShape shape) {
    if (source.empty())
        return nullptr;
    const Result<assets::TexturePtr> loaded = m_store.texture(source, shape);
    m_textures.push_back({source, shape, loaded.value_or(nullptr)});
    if (!loaded) {
        Diagnostic problem = loaded.error();
        const bool missing = std::holds_alternative<assets::ImageFile>(source.origin) && !isFile(problem.location.file);
        if (missing || !m_takesLooseValues)
            problem.severity = Severity::Warning;
        problem.message = phrase("cannot load the texture for {}: {}", name, problem.message);
        appendUnique(m_diagnostics, {problem});
    }
    return m_textures.back().texture;
}

const PreparedPass* PreparedMaterial::findPrepared(const passes::PassPtr& pass, KeywordMask keywords) const {
    for (const PreparedPass& prepared : m_prepared) {
        if (prepared.keywords == keywords && prepared.pass == pass)
            return &prepared;
    }
    return nullptr;
}

passes::VariantKey PreparedMaterial::keyFor(KeywordMask keywords) const {
    passes::VariantKey key{m_keywords, {m_settings->colorSpace == scene::ColorSpace::Linear, m_settings->precision}};
    addKeywords(key.keywords, keywords);
    return key;
}

const PreparedPass& PreparedMaterial::prepare(const passes::PassPtr& pass, KeywordMask keywords) {
    if (const PreparedPass* known = findPrepared(pass, keywords))
        return *known;
    PreparedPass prepared{.pass = pass, .keywords = keywords, .variant = pass->variant(keyFor(keywords))};
    prepared.state = stateOf(*pass);
    if (prepared.drawable()) {
        prepared.needs = needsOf(*prepared.variant->program);
        prepared.looseTextures = looseTextures(*prepared.variant->program);
    }
    return m_prepared.emplace_back(std::move(prepared));
}

std::size_t PreparedMaterial::hashOfInputs(const PreparedPass& prepared) const {
    if (prepared.inputsHash)
        return *prepared.inputsHash;
    Hasher hasher;
    hasher.add(prepared.looseTextures);
    const auto addTexture = [&](std::optional<gl::UniformName> name) {
        const auto* texture = name ? std::get_if<assets::TexturePtr>(m_uniforms->texture(*name)) : nullptr;
        hasher.add(texture ? texture->get() : nullptr);
    };
    for (const glsl::Uniform& uniform : prepared.variant->program->uniforms) {
        hasher.addNumbers(m_uniforms->numbers(gl::UniformName(uniform.name)));
        addTexture(gl::textureMeasuredBy(uniform.name));
    }
    for (const glsl::Sampler& sampler : prepared.variant->program->samplers) {
        const gl::SamplerSlot slot = gl::samplerSlotOf(sampler);
        addTexture(slot.texture);
        addTexture(slot.settingsFrom);
    }
    return prepared.inputsHash.emplace(hasher.value());
}

bool PreparedMaterial::texturesAreCurrent() const {
    return std::ranges::all_of(m_textures, [&](const LoadedTexture& loaded) {
        return m_store.texture(loaded.source, loaded.shape).value_or(nullptr) == loaded.texture;
    });
}

} // namespace sheen::pipeline
