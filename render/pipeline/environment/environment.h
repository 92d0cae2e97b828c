#pragma once

#include "render/pipeline/lighting/harmonics.h"
#include "render/pipeline/world/world.h"

namespace sheen::pipeline {

struct BakedCube {
    assets::TexturePtr cube; ///< Null after a failure.
    Harmonics light;         ///< Worked out for the sky only.
    Diagnostics diagnostics;
};

/// The cubes that were rendered before a frame, by the place of their reflection probe in the scene's order.
using Bakes = std::map<int, BakedCube>;
/// Stands for the sky among those.
constexpr int noProbe = -1;

/// The light that comes from all around: ambient and reflections, each made when a draw first needs it.
class Environment {
public:
    /// A bake that is missing counts as dark, and the plan says that it was asked for.
    Environment(World& world, const Bakes& bakes) : m_world(world), m_bakes(bakes) {}

    const Harmonics& ambient();

    /// LIGHTMAP_ON and its kin if the item has a lightmap that the pass can take, and else LIGHTPROBE_SH.
    KeywordMask indirectKeywords(const Item& item, const passes::Pass& pass) const;
    /// The light of the probes around the item, and none for a pass that reads its lightmap. Empty for an item that
    /// takes the ambient light.
    std::optional<Harmonics> localLight(const Item& item, const PreparedPass& prepared);
    /// That, or else the ambient light.
    Harmonics harmonicsOf(const Item& item, const PreparedPass& prepared);
    /// The same as unity_SHAr and its kin. Null if the pass does not read those.
    gl::UniformsPtr harmonicUniforms(const Item& item, const PreparedPass& prepared);

    /// Whether the next item, which is of the same look, would get all that the one just drawn got from here.
    bool treatsAlike(const Item& drawn, const Item& next) const;

    /// The probe that an object takes, or noProbe.
    int probeOf(const Item& item) const;

    /// unity_SpecCube0 for those that take this probe. Null when they reflect nothing.
    const gl::UniformsPtr& reflection(int probe);

    /// The object's probe under the name that the probe gives, if the pass samples that; else null.
    gl::UniformsPtr probeProperty(const Item& item, const PreparedPass& prepared);

private:
    const BakedCube& baked(int probe);
    assets::TexturePtr sceneCube();
    assets::TexturePtr probeCube(int probe);

    World& m_world;
    const Bakes& m_bakes;
    std::optional<Harmonics> m_ambient;
    gl::UniformsPtr m_ambientUniforms;
    const Item* m_lastProbed = nullptr; ///< The last whose light depended on where it stands.
    std::map<int, gl::UniformsPtr> m_reflections;
};

} // namespace sheen::pipeline
