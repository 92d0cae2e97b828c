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

assets::Material withDriversAt(assets::Material material, const assets::Drivers& drivers, const passes::Shader& shader,
                               float time, const assets::Mouse& mouse) {
    for (const auto& [name, driver] : drivers) {
        const glm::vec4 value = driver.at(time, mouse);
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
    MaterialSettings wanted{&pipeline,        path,          scene.colorSpace,    scene.precision,
                            scene.maximumLod, scene.globals, scene.globalKeywords};
    for (const auto& known : m_settings) {
        if (*known == wanted)
            return known;
    }
    return m_settings.emplace_back(std::make_shared<const MaterialSettings>(std::move(wanted)));
}

assets::Drivers MaterialCache::driversOf(const assets::Material& material) {
    assets::Drivers drivers = material.drivers;
    for (const lab::Property& property : shader(material.shader)->properties) {
        if (const std::optional<assets::Driver> declared = assets::declaredDriver(property))
            drivers.emplace(property.name, *declared);
    }
    return drivers;
}

assets::Material MaterialCache::driven(const assets::Material& material, const assets::Drivers& drivers, float time,
                                       const assets::Mouse& mouse) {
    return withDriversAt(material, drivers, *shader(material.shader), time, mouse);
}

MaterialPtr MaterialCache::prepare(const assets::Material& material,
                                   const std::shared_ptr<const MaterialSettings>& settings) {
    const passes::ShaderPtr& current = shader(material.shader);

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
