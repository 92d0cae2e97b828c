#pragma once

#include "render/pipeline/camera/screen_textures.h"
#include "render/pipeline/shadows/cascades.h"

namespace sheen::pipeline {

/// A view's shadows. A light's map is drawn when the first draw that samples it asks.
class Shadows {
public:
    Shadows(const View& view, ScreenTextures& screen);

    /// None when the light casts no shadows.
    KeywordMask keywords(const Light& light) const;

    /// What a receiver reads.
    const gl::UniformsPtr& uniforms(const Light& light);

private:
    int mapSize(const Light& light) const;
    gl::TargetId addMap(const Light& light, glm::ivec2 size);
    Canvas mapCanvas(const Light& light, const Viewpoint& from) const;
    void drawCasters(Canvas& canvas, const Light& light, const Viewpoint& from, glm::vec4 bias);
    void finishMap(Canvas& canvas, gl::TargetId map) const;
    std::vector<Cascade> cascadesOf(const Light& light, int tileSize) const;
    void addDirectional(const Light& light, gl::Uniforms& uniforms);
    void addSpot(const Light& light, gl::Uniforms& uniforms);
    void addPoint(const Light& light, gl::Uniforms& uniforms);

    const View& m_view;
    World& m_world;
    ScreenTextures& m_screen;
    int m_shadowedLights = 0;
    std::vector<const Item*> m_casters;
    std::vector<gl::UniformsPtr> m_uniforms;
};

} // namespace sheen::pipeline
