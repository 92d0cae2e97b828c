#pragma once

#include "render/pipeline/world/world.h"

namespace sheen::pipeline {

struct BakedCube {
    assets::TexturePtr cube;
    Harmonics light; ///< Worked out for the sky only.
};

/// Renders the cubes that light a scene. Each gives null after a failure, which it reports.
struct CubeSources {
    std::function<const BakedCube*()> sky;
    std::function<assets::TexturePtr(int)> probe; ///< Empty while a probe is being baked, which sees only the sky.
};

/// The light that comes from all around: ambient and reflections, each made when a draw first needs it.
class Environment {
public:
    static constexpr int noProbe = -1;

    Environment(World& world, CubeSources sources) : m_world(world), m_sources(std::move(sources)) {}

    const Harmonics& ambient();
    const gl::UniformsPtr& ambientUniforms();

    /// The probe nearest to an object, or noProbe.
    int probeOf(int object) const;

    /// unity_SpecCube0 for those that take this probe. Null when they reflect nothing.
    const gl::UniformsPtr& reflection(int probe);

    /// The object's probe under the name that the probe gives, if the binding samples that; else null.
    gl::UniformsPtr probeProperty(int object, const Binding& binding);

private:
    const assets::TexturePtr& probeCube(int probe);
    assets::TexturePtr sceneCube();

    World& m_world;
    CubeSources m_sources;
    std::optional<Harmonics> m_ambient;
    gl::UniformsPtr m_ambientUniforms;
    std::map<int, assets::TexturePtr> m_probeCubes;
    std::map<int, gl::UniformsPtr> m_reflections;
};

} // namespace sheen::pipeline
