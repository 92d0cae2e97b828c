#pragma once

#include "render/pipeline/environment/environment.h"
#include "render/pipeline/tracing/static_scene.h"

namespace sheen::pipeline {

/// All that a bake depends on, in a form that is quick to make and to compare in each frame.
struct StaticOutline {
    /// `world` holds only the static objects. `sky` is null unless that lights the scene.
    StaticOutline(World& world, assets::TexturePtr sky);

    /// It still lacks the bodies' places and their surfaces.
    StaticScene toScene() const;
    bool operator==(const StaticOutline&) const = default;

    scene::Baking settings;
    scene::ColorSpace colorSpace;
    scene::Ambient ambient;
    assets::TexturePtr skyCube;
    std::vector<StaticBody> bodies;
    std::vector<gl::UniformsPtr> materials; ///< One for each item. A material gets new ones whenever anything changes.
    std::vector<BakedLamp> lamps;
    int probePaths = 0;
};

} // namespace sheen::pipeline
