#pragma once

#include "render/pipeline/world/world.h"

namespace sheen::pipeline {

/// What was read to make a world and record its views. While it holds, doing that again would give the same, so long as
/// the work depends neither on the scene's time nor on where its camera stands.
class WorldBasis {
public:
    WorldBasis(const World& world, const MaterialCache& materials);

    bool holdsFor(const scene::Scene& scene, MaterialCache& materials) const;

private:
    scene::Scene m_scene;
    std::uint64_t m_revision;
    StandIns m_shaders;
    World::Materials m_used; ///< Held, so that the cache gives the same ones when the work is done again.
};

} // namespace sheen::pipeline
