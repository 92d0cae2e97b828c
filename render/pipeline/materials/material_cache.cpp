#include "render/pipeline/materials/material_cache.h"

#include "render/pipeline/frame/hash.h"

#include <tuple>
#include <utility>

namespace sheen::pipeline {
namespace {

/// Enough for thumbnails and comparisons to be drawn between two frames of a scene.
constexpr std::uint64_t framesMaterialsAreKept = 4;

std::size_t hashOfValue(const std::string& name, const assets::Value& value) {
    Hasher hasher;
    hasher.add(name);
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
    return hasher.value();
}

std::size_t hashOfValueIn(const assets::Material& material, const std::string& name) {
    const auto found = material.values.find(name);
    return found == material.values.end() ? 0 : hashOfValue(name, found->second);
}

/// A sum over its values, so that a change of one can be taken off and added.
std::size_t hashOfMaterial(const assets::Material& material) {
    Hasher hasher;
    hasher.add(material.shader);
    hasher.add(material.origin);
    hasher.add(material.name);
    std::size_t hash = hasher.value();
    for (const auto& [name, value] : material.values)
        hash += hashOfValue(name, value);
    return hash;
}

/// All that drawing depends on, beside the values.
auto settingsOf(const assets::Material& material) {
    // A new member does not compile until it is listed here.
    const auto& [origin, shader, name, values, importerTextures, keywords, keywordsAreSaved, queue, tags,
                 disabledPasses, drivers, blits, overrides] = material;
    return std::tie(origin, shader, name, importerTextures, keywords, keywordsAreSaved, queue, tags, disabledPasses,
                    drivers, blits);
}

assets::Drivers driversDeclaredBy(const passes::Shader& shader) {
    assets::Drivers drivers;
    for (const lab::Property& property : shader.properties) {
        if (const std::optional<assets::Driver> declared = assets::declaredDriver(property))
            drivers.emplace(property.name, *declared);
    }
    return drivers;
}

assets::Material withDriversAt(assets::Material material, const assets::Drivers& declared, const passes::Shader& shader,
                               float time, const assets::Mouse& mouse) {
    material.drivers.insert(declared.begin(), declared.end());
    for (const auto& [name, driver] : material.drivers) {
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
    return material;
}

} // namespace

void MaterialCache::beginFrame(const StandIns& standIns) {
    ++m_frame;
    m_shaders = standIns;
    m_revision = m_store.revision();
    const auto isIdle = [&](const auto& kept) { return kept.second.lastUsed + framesMaterialsAreKept < m_frame; };
    for (auto& known : m_slots)
        std::erase_if(known.second, isIdle);
    std::erase_if(m_slots, [](const auto& known) { return known.second.empty(); });
    std::erase_if(m_entries,
                  [&](const auto& entry) { return isIdle(entry) && entry.second.material.use_count() == 1; });
    std::erase_if(m_settings, [](const auto& settings) { return settings.use_count() == 1; });
}

MaterialCache::SettingsPtr MaterialCache::settings(const Pipeline& pipeline, const scene::Settings& scene,
                                                   scene::RenderPath path) {
    MaterialSettings wanted{&pipeline,        path,          scene.colorSpace,    scene.precision,
                            scene.maximumLod, scene.globals, scene.globalKeywords};
    for (const auto& driver : scene.globalDrivers)
        wanted.drivenGlobals.emplace_back(driver.first);
    for (const auto& known : m_settings) {
        if (*known == wanted)
            return known;
    }
    return m_settings.emplace_back(std::make_shared<const MaterialSettings>(std::move(wanted)));
}

const MaterialPtr& MaterialCache::prepare(scene::MaterialId id, const MaterialRow& row, const SettingsPtr& settings,
                                          float time, const assets::Mouse& mouse) {
    Slot& slot = m_slots[settings.get()][id.number];
    slot.lastUsed = m_frame;
    const passes::ShaderPtr& current = shader(row->shader);
    if (slot.shader != current)
        slot = {.declaredDrivers = driversDeclaredBy(*current), .shader = current, .lastUsed = m_frame};
    if (!row->drivers.empty() || !slot.declaredDrivers.empty()) {
        const auto driven =
            std::make_shared<const assets::Material>(withDriversAt(*row, slot.declaredDrivers, *current, time, mouse));
        slot.entry = &entryFor(driven, settings, slot.entry);
    } else if (slot.row != row) {
        slot.entry = &entryFor(row, settings, slot.entry);
    }
    slot.row = row;
    return refreshed(*slot.entry, settings).material;
}

const MaterialPtr& MaterialCache::prepare(const MaterialRow& material, const SettingsPtr& settings) {
    return refreshed(entryFor(material, settings, nullptr), settings).material;
}

MaterialCache::Entry& MaterialCache::entryFor(const MaterialRow& material, const SettingsPtr& settings, Entry* before) {
    if (before && settingsOf(before->material->source()) != settingsOf(*material))
        before = nullptr;
    std::size_t hash = before ? before->hash : hashOfMaterial(*material);
    std::vector<std::string> changed;
    if (before)
        changed = before->material->source().values.namesThatDiffer(material->values);
    for (const std::string& name : changed)
        hash += hashOfValueIn(*material, name) - hashOfValueIn(before->material->source(), name);

    const auto [first, last] = m_entries.equal_range(hash);
    for (auto found = first; found != last; ++found) {
        const PreparedMaterial& known = *found->second.material;
        if (known.settings() == settings.get() && settingsOf(known.source()) == settingsOf(*material) &&
            known.source().values == material->values)
            return found->second;
    }
    MaterialPtr made = before ? refreshed(*before, settings).material->retuned(material, changed) : nullptr;
    if (!made)
        made = std::make_shared<PreparedMaterial>(material, shader(material->shader), settings, m_store);
    return m_entries.emplace(hash, Entry{std::move(made), hash, m_revision, m_frame})->second;
}

MaterialCache::Entry& MaterialCache::refreshed(Entry& entry, const SettingsPtr& settings) {
    if (std::exchange(entry.lastUsed, m_frame) == m_frame)
        return entry;
    const PreparedMaterial& kept = *entry.material;
    const passes::ShaderPtr& current = shader(kept.source().shader);
    const bool haveFilesChanged = std::exchange(entry.revision, m_revision) != m_revision;
    if (kept.shader() != current || (haveFilesChanged && !kept.texturesAreCurrent()))
        entry.material = std::make_shared<PreparedMaterial>(std::make_shared<const assets::Material>(kept.source()),
                                                            current, settings, m_store);
    return entry;
}

const passes::ShaderPtr& MaterialCache::shader(const std::string& path) {
    passes::ShaderPtr& known = m_shaders[path];
    if (!known)
        known = m_store.shaders().load(path);
    return known;
}

} // namespace sheen::pipeline
