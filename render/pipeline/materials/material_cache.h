#pragma once

#include "render/pipeline/materials/prepared_material.h"

#include <unordered_map>

namespace sheen::pipeline {

/// Keeps prepared materials from frame to frame. Equal materials share one, and so share their uniforms.
class MaterialCache {
public:
    explicit MaterialCache(assets::AssetStore& store) : m_store(store) {}

    assets::AssetStore& store() const { return m_store; }

    /// Starts a frame: files are looked at afresh, and what has long been unused is dropped.
    void beginFrame(const StandIns& standIns);

    std::shared_ptr<const MaterialSettings> settings(const Pipeline& pipeline, const scene::Settings& scene,
                                                     scene::RenderPath path);

    /// The material's own, and those that its shader declares.
    assets::Drivers driversOf(const assets::Material& material);
    /// The material with the values that the drivers give it.
    assets::Material driven(const assets::Material& material, const assets::Drivers& drivers, float time,
                            const assets::Mouse& mouse);
    /// Its drivers are not heeded.
    MaterialPtr prepare(const assets::Material& material, const std::shared_ptr<const MaterialSettings>& settings);

    /// The file's shader or its stand-in, the same throughout a frame.
    const passes::ShaderPtr& shader(const std::string& path);

private:
    struct Entry {
        MaterialPtr material;
        std::uint64_t lastUsed = 0;
    };

    assets::AssetStore& m_store;
    std::uint64_t m_frame = 0;
    StandIns m_shaders; ///< This frame's.
    std::vector<std::shared_ptr<const MaterialSettings>> m_settings;
    std::unordered_multimap<std::size_t, Entry> m_entries;
};

} // namespace sheen::pipeline
