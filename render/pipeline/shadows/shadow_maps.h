#pragma once

#include "render/pipeline/camera/view.h"
#include "render/pipeline/shadows/cascades.h"

namespace sheen::pipeline {

struct ShadowMap {
    gl::TargetId target{};
    int tileSize = 0;
    /// A directional light's cascades, two to a row; the faces of a point light's cube; or a spot light's one.
    std::vector<Cascade> tiles;
};

/// Draws the shadow maps of a view's lights. How casters are biased and receivers read is up to a pipeline.
class ShadowMaps {
public:
    using CasterUniforms = std::function<gl::UniformsPtr(const Cascade& tile)>;

    explicit ShadowMaps(const View& view);

    bool castsShadows(const Light& light) const;
    ShadowMap draw(const Light& light, KeywordMask keywords, const CasterUniforms& uniformsOf);

private:
    scene::ShadowResolution resolutionOf(const Light& light) const;
    int mapSize(const Light& light) const;
    std::vector<Cascade> cascadesOf(const Light& light, int tileSize) const;
    ShadowMap addMap(const Light& light);
    void drawCasters(Recorder& recorder, const Light& light, const Viewpoint& from, KeywordMask keywords,
                     const gl::UniformsPtr& uniforms);

    const View& m_view;
    World& m_world;
    int m_shadowedLights = 0;
    std::vector<const Item*> m_casters;
};

} // namespace sheen::pipeline
