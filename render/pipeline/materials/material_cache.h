#pragma once

#include "render/pipeline/materials/prepared_material.h"

#include <unordered_map>

namespace sheen::pipeline {

/// Keeps prepared materials from frame to frame. Equal materials share one, and so share their uniforms.
class MaterialCache {
public:
    using SettingsPtr = std::shared_ptr<const MaterialSettings>;

    explicit MaterialCache(assets::AssetStore& store) : m_store(store) {}

    assets::AssetStore& store() const { return m_store; }

    /// Starts a frame: files are looked at afresh, and what has long been unused is dropped.
    void beginFrame(const StandIns& standIns);

    SettingsPtr settings(const Pipeline& pipeline, const scene::Settings& scene, scene::RenderPath path);

    /// One of a scene's materials, with the values that its drivers and its shader's give it. It costs little if the
    /// row is the one that the id last had, or differs from that in a few numbers.
    const MaterialPtr& prepare(scene::MaterialId id, const MaterialRow& row, const SettingsPtr& settings, float time,
                               const assets::Mouse& mouse);
    /// One of the engine's own, which has no drivers.
    const MaterialPtr& prepare(const MaterialRow& material, const SettingsPtr& settings);

    /// The file's shader or its stand-in, the same throughout a frame.
    const passes::ShaderPtr& shader(const std::string& path);
    /// Those that this frame has asked for so far.
    const StandIns& shaders() const { return m_shaders; }
    /// The store's, as the frame began.
    std::uint64_t revision() const { return m_revision; }

private:
    struct Entry {
        MaterialPtr material;
        std::size_t hash = 0;
        std::uint64_t revision = 0; ///< The store's, when its textures were last found current.
        std::uint64_t lastUsed = 0;
    };
    /// What an id stood for when it was last asked for.
    struct Slot {
        MaterialRow row;
        assets::Drivers declaredDrivers;
        passes::ShaderPtr shader; ///< That declares those.
        Entry* entry = nullptr;
        std::uint64_t lastUsed = 0;
    };
    using Slots = std::unordered_map<std::uint32_t, Slot>;

    /// `before` may be null.
    Entry& entryFor(const MaterialRow& material, const SettingsPtr& settings, Entry* before);
    Entry& refreshed(Entry& entry, const SettingsPtr& settings);

    assets::AssetStore& m_store;
    std::uint64_t m_frame = 0;
    StandIns m_shaders; ///< This frame's.
    std::uint64_t m_revision = 0;
    std::vector<SettingsPtr> m_settings;
    std::map<const MaterialSettings*, Slots> m_slots;
    std::unordered_multimap<std::size_t, Entry> m_entries;
};

} // namespace sheen::pipeline
