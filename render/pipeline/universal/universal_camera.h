#pragma once

#include "render/pipeline/universal/camera_textures.h"
#include "render/pipeline/universal/light_packing.h"

#include <unordered_map>

namespace sheen::pipeline {

/// Records one view as URP's Universal Renderer draws it.
class UniversalCamera : public CameraPass {
public:
    UniversalCamera(World& seen, Environment& surroundings, const Viewpoint& from, const ViewOptions& options);

    void drawScene() override;
    gl::TargetId drawAfterScene(gl::TargetId picture) override;
    void provide(const Needs& needs) override;
    gl::TargetId depthDrawnWith(const passes::PassPtr& pass) override;
    KeywordMask effectKeywords(const passes::Pass& pass) override;
    gl::UniformsPtr effectLighting() override;

    /// Draws the item with all its lights, or the `chosen` ones. Returns the draw for last changes, or null when the
    /// pass has errors.
    gl::Draw* draw(const Item& item, const passes::PassPtr& pass, const gl::UniformsPtr& matrices = nullptr,
                   const std::vector<const Light*>* chosen = nullptr);

    const scene::Universal& settings;

private:
    /// What follows from the keywords that a pass declares.
    struct PassKeywords {
        KeywordMask lights = 0;
        KeywordMask shadows = 0;
        bool takesForwardPlus = false;
        bool takesAdditionalLights = true;
    };

    const PassKeywords& keywordsOf(const passes::Pass& pass);
    const gl::UniformsPtr& lightingOf(const std::vector<const Light*>& lights, bool hasMain, bool asForwardPlus);
    gl::UniformsPtr provideFor(const PreparedMaterial& material, Needs needs);
    void drawObjects(Stage stage, const std::vector<const Item*>& items, scene::LayerMask layers);
    bool drawInTiles(const Item& item, const passes::PassPtr& pass);
    void drawFeatures(scene::FrameEvent event);
    void drawBack(gl::TargetId picture);

    std::shared_ptr<gl::Uniforms> m_uniforms = std::make_shared<gl::Uniforms>(); ///< Grows as draws ask for more.
    LightChoice m_lights;
    ShadowAtlases m_shadows;
    Cookies m_cookies;
    CameraTextures m_textures;
    std::unordered_map<const passes::Pass*, PassKeywords> m_keywords;
    std::map<std::tuple<std::vector<const Light*>, bool, bool>, gl::UniformsPtr> m_lighting;
    scene::FrameEvent m_firstEventLeft = scene::FrameEvent::BeforeOpaques; ///< The effects before it have run.
};

} // namespace sheen::pipeline
