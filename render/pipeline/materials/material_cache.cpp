#include "render/pipeline/materials/material_cache.h"

#include "render/pipeline/frame/hash.h"

namespace sheen::pipeline {
namespace {

/// Enough for thumbnails and comparisons to be drawn between two frames of a scene.
constexpr std::uint64_t framesMaterialsAreKept = 4;

std::size_t hashOfMaterial(const assets::Material& material) {
    Hasher hasher;
    hasher.add(material.shader);
    for (const auto& [name, value] : material.values) {
        if (const auto* number = std::get_if<float>(&value)) {
            hasher.add(*number);
        } else if (const auto* vector = std::get_if<glm::vec4>(&value)) {
            hasher.addNumbers({&vector->x, 4});
        } else if (const auto* list = std::get_if<std::vector<float>>(&value)) {
            hasher.addNumbers(*list);
        } else if (const auto* slot = std::get_if<assets::TextureSlot>(&value)) {
            hasher.addNumbers({&slot->offset.x, 2});
            if (const auto* file = std::get_if<assets::ImageFile>(&slot->source.origin))
                hasher.add(file->path);
        }
    }
    return hasher.value();
}

assets::Material withDriversAt(assets::Material material, const passes::Shader& shader, float time) {
    for (const auto& [name, driver] : material.drivers) {
        const glm::vec4 value = driver.at(time);
        const lab::Property* property = shader.property(name);
        const lab::Property* texture =
            name.ends_with("_ST") ? shader.property(name.substr(0, name.size() - 3)) : nullptr;
        if (property && property->isNumber()) {
            assets::assign(material, *property, value.x);
        } else if (!property && texture && texture->isTexture()) {
            auto slot = std::get<assets::TextureSlot>(assets::valueOf(material, *texture));
            slot.tiling = {value.x, value.y};
            slot.offset = {value.z, value.w};
            material.values[texture->name] = std::move(slot);
        } else if (!property || !property->isTexture()) {
            material.values[name] = value;
        }
    }
    material.drivers.clear();
    return material;
}

} // namespace

void MaterialCache::beginFrame(const StandIns& standIns) {
    ++m_frame;
    m_shaders = standIns;
    std::erase_if(m_entries,
                  [&](const auto& entry) { return entry.second.lastUsed + framesMaterialsAreKept < m_frame; });
    std::erase_if(m_settings, [](const auto& settings) { return settings.use_count() == 1; });
}

std::shared_ptr<const MaterialSettings> MaterialCache::settings(const Pipeline& pipeline, const scene::Settings& scene,
                                                                scene::RenderPath path) {
    MaterialSettings wanted{&pipeline, path, scene.colorSpace, scene.maximumLod, scene.globals, scene.globalKeywords};
    for (const auto& known : m_settings) {
        if (*known == wanted)
            return known;
    }
    return m_settings.emplace_back(std::make_shared<const MaterialSettings>(std::move(wanted)));
}

MaterialPtr MaterialCache::prepare(const assets::Material& material,
                                   const std::shared_ptr<const MaterialSettings>& settings, float time) {
    const passes::ShaderPtr& current = shader(material.shader);
    if (!material.drivers.empty())
        return prepare(withDriversAt(material, *current, time), settings, time);

    const std::size_t hash = hashOfMaterial(material);
    const auto [first, last] = m_entries.equal_range(hash);
    for (auto found = first; found != last; ++found) {
        Entry& entry = found->second;
        if (entry.material->settings() != settings.get() || entry.material->source() != material)
            continue;
        if (entry.lastUsed != m_frame && (entry.material->shader() != current || !entry.material->texturesAreCurrent()))
            entry.material = std::make_shared<PreparedMaterial>(material, current, settings, m_store);
        entry.lastUsed = m_frame;
        return entry.material;
    }
    auto prepared = std::make_shared<PreparedMaterial>(material, current, settings, m_store);
    m_entries.emplace(hash, Entry{prepared, m_frame});
    return prepared;
}

const passes::ShaderPtr& MaterialCache::shader(const std::string& path) {
    passes::ShaderPtr& known = m_shaders[path];
    if (!known)
        known = m_store.shaders().load(path);
    return known;
}

} // namespace sheen::pipeline
