#pragma once

#include "render/scene/scene.h"
#include "render/scene/unity/library.h"

namespace sheen::scene::unity {

/// Decides between a scene's own baked light, a bake by Sheen and neither, and says which.
class BakedLighting {
public:
    BakedLighting(const Assembly& assembly, Library& library, Diagnostics& warnings);

    /// Whether lighting has been generated, or is whenever the scene changes. So it is for what is no scene.
    bool isGenerated() const { return !m_record || m_isFromUnity4 || m_isAutomatic || m_hasDataFile; }

    /// For an object whose mesh is set. `renderer` is the place of its MeshRenderer.
    void applyTo(Object& object, const Record& gameObject, int renderer);
    /// For when the scene has all its objects and lights.
    void finish(Scene& scene);

private:
    void readSettings();
    void readData(const UnityNode& reference);
    /// Whether Sheen's mesh has the lightmap UVs that Unity's has.
    bool hasUnitysUvs(const Object& object);
    void explain(const Scene& scene);

    const Assembly& m_assembly;
    Library& m_library;
    Diagnostics& m_warnings;
    const Record* m_record = nullptr; ///< The LightmapSettings.
    Baking m_baking;
    bool m_isAutomatic = false;
    bool m_hasDataFile = false;
    bool m_isFromUnity4 = false;
    bool m_hasLightmaps = true; ///< As far as is known.
    std::string m_whyNoData;
    std::map<int, const assets::LightingData::Renderer*> m_renderers; ///< By the places of their records.
};

} // namespace sheen::scene::unity
