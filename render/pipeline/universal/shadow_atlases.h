#pragma once

#include "render/pipeline/shadows/shadow_casters.h"
#include "render/pipeline/universal/light_choice.h"

namespace sheen::pipeline {

/// URP's two shadow maps: the main light's cascades, and a tile for each spot light and each face of a point light.
/// Each is drawn when the first draw that samples it asks, and then written to `uniforms` with all that reads it.
class ShadowAtlases {
public:
    ShadowAtlases(const View& view, const LightChoice& lights, std::shared_ptr<gl::Uniforms> uniforms);

    bool hasMainShadows() const { return m_main != nullptr; }

    /// For the additional lights, and for softness.
    KeywordMask keywords() const { return m_keywords; }

    /// An additional light's entry of _AdditionalShadowParams.
    glm::vec4 parametersOf(const Light& light) const;

    void provideMain();
    void provideAdditional();

private:
    struct Tile {
        const Light* light = nullptr;
        Viewpoint viewpoint;
        float texelWidth = 0;
    };

    int softness(const Light& light) const;
    glm::vec2 fade() const;
    std::vector<Cascade> fitMain(int tileSize);
    std::vector<Tile> tilesOf(const Light& light, int tileSize) const;
    /// How far casters move away from the light, and along their normals.
    glm::vec2 biasOf(const Tile& tile) const;
    CasterSetup setupFor(const Tile& tile) const;

    /// Draws the tiles, `across` to a row, and returns for each the matrix that leads to it.
    std::vector<glm::mat4> drawAtlas(gl::TargetId atlas, const std::vector<Tile>& tiles, int across);

    const View& m_view;
    const scene::Universal& m_settings;
    ShadowCasters m_casters;
    std::shared_ptr<gl::Uniforms> m_uniforms;
    const Light* m_main = nullptr;
    std::map<const Light*, int> m_firstTiles; ///< Of the additional lights that have any.
    int m_additionalTiles = 0;
    KeywordMask m_keywords = 0;
    bool m_isMainDrawn = false;
    bool m_isAdditionalDrawn = false;
};

} // namespace sheen::pipeline
