#pragma once

#include "render/pipeline/world/crowd.h"

#include <list>

namespace sheen::pipeline {

/// Keeps the last few crowded layouts, so that a frame places only the objects that have moved.
class LayoutCache {
public:
    /// `request` has no `includes`. `revision` is the store's, from before anything was loaded for the frame.
    LayoutPtr layoutOf(const scene::Scene& scene, const LayoutRequest& request, assets::AssetStore& store,
                       std::uint64_t revision);
    /// For the layout that was last asked for, which is crowded.
    std::shared_ptr<const Crowd> crowdOf(const scene::Scene& scene, const std::vector<Light>& lights);

private:
    /// All that a layout depends on, beside its objects and the time.
    using Conditions =
        std::tuple<scene::LayerMask, scene::ColorSpace, BakedLightPtr, assets::LightingDataPtr, std::uint64_t>;
    using LightShape = std::tuple<int, scene::LightType, glm::mat4, float, float>;

    struct Entry {
        Conditions conditions;
        scene::Table<scene::Object> objects;
        LayoutPtr layout;
        std::vector<LightShape> lights; ///< Those of `crowd`.
        std::shared_ptr<const Crowd> crowd;
        int idleCalls = 0;
    };

    std::list<Entry> m_entries; ///< The one that was used last comes first.
};

} // namespace sheen::pipeline
