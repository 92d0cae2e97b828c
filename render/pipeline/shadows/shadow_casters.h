#pragma once

#include "render/pipeline/camera/view.h"
#include "render/pipeline/shadows/cascades.h"

namespace sheen::pipeline {

/// How the casters are drawn into one tile of a shadow map.
struct CasterSetup {
    KeywordMask keywords = 0;
    gl::UniformsPtr uniforms;
    float slopeBias = 0;
    int cascade = -1; ///< Its place among those that cullFor() was last given.
};

/// Draws a view's shadow maps. How they are laid out, biased and read is up to a pipeline.
class ShadowCasters {
public:
    explicit ShadowCasters(const View& view) : m_view(view), m_world(view.world) {}

    bool castsShadows(const Light& light) const;

    /// For a directional light, with the scene's cascades. Transparent objects receive if `reachesTransparent`.
    CascadeRequest cascadeRequest(const Light& light, int tileSize, bool reachesTransparent);

    /// In a crowded world, finds the casters that each of a light's cascades can do without.
    void cullFor(std::span<const Cascade> cascades);

    gl::TargetId addMap(TargetLabel label, glm::ivec2 size, gl::TargetFormat format = gl::TargetFormat::Depth32F,
                        bool isCube = false) const;
    Recorder recorder(bool mirrored) const;
    void draw(Recorder& recorder, const Light& light, const Viewpoint& from, const CasterSetup& setup);

    /// Adds the map's section to the plan. A map that is the same as the last frame's is not drawn again.
    void finish(Recorder& recorder, gl::TargetId map) const;

private:
    /// What each tile asks of every caster, side by side in memory.
    struct Caster {
        assets::Bounds bounds;
        int layer = 0;
        unsigned cascades = ~0U;
        const Item* item = nullptr;
    };

    std::vector<Caster>& casters();

    const View& m_view;
    World& m_world;
    std::optional<std::vector<Caster>> m_casters;
};

/// 16 bits, as in Unity, where their steps are much finer than `bias`, which is a length.
gl::TargetFormat formatOfCascades(std::span<const Cascade> cascades, float bias);

/// Unity's default, unless the range is so short that it would take too much of it.
float shadowNearPlane(const Light& light);

/// What a spot light's shadow map shows.
Viewpoint spotViewpoint(const Light& light);

} // namespace sheen::pipeline
