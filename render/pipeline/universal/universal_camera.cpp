#include "render/pipeline/universal/universal_camera.h"

#include "render/assets/generate/builtin_textures.h"
#include "render/pipeline/camera/sky.h"
#include "render/pipeline/effects/effect_chain.h"
#include "render/pipeline/effects/present.h"
#include "render/pipeline/frame/codes.h"
#include "render/pipeline/frame/color.h"
#include "render/pipeline/universal/features.h"
#include "render/pipeline/universal/light_tiles.h"
#include "render/pipeline/universal/post_processing.h"

#include <algorithm>

namespace sheen::pipeline {
namespace {

using scene::FrameEvent;

/// Up to URP 10 the two keywords had a line each, and cascades needed both.
KeywordMask mainShadowKeywords(const passes::Pass& pass, int cascades) {
    const passes::KeywordSet* plain = pass.setHolding("_MAIN_LIGHT_SHADOWS");
    const passes::KeywordSet* cascaded = pass.setHolding("_MAIN_LIGHT_SHADOWS_CASCADE");
    if (!cascaded || (plain && cascades == 1))
        return keyword("_MAIN_LIGHT_SHADOWS");
    return keyword("_MAIN_LIGHT_SHADOWS_CASCADE") | (plain == cascaded ? 0 : keyword("_MAIN_LIGHT_SHADOWS"));
}

} // namespace

UniversalCamera::UniversalCamera(World& seen, Environment& surroundings, const Viewpoint& from,
                                 const ViewOptions& options)
    : CameraPass(seen, surroundings, from, options), settings(world.scene.universal()),
      m_lights(world.lights, settings), m_shadows(view, m_lights, m_uniforms), m_cookies(view, m_lights, *m_uniforms),
      m_textures(*this, m_uniforms) {
    const glm::vec2 size = options.size;
    m_uniforms->set("_ScaledScreenParams", glm::vec4(size, 1.0f + 1.0f / size));
    m_uniforms->set("_ScreenSize", glm::vec4(size, 1.0f / size));
    writeMainLight(*m_uniforms, m_lights.main);
    recorder.shared.insert(recorder.shared.begin(), m_uniforms);
}

void UniversalCamera::drawScene() {
    clearOn(recorder);
    drawFeatures(FrameEvent::BeforeOpaques);
    drawObjects(Stage::Opaque, view.opaque, settings.opaqueLayers);
    drawFeatures(FrameEvent::AfterOpaques);
    // A baked light is a sun too.
    if (view.options.drawsSky)
        drawSky(*this, skySunUniforms(sunOf(world.allLights)));
    recorder.finish();
    m_textures.markOpaquesDrawn();
    bindTargets();
    drawFeatures(FrameEvent::BeforeTransparents);
    drawObjects(Stage::Transparent, view.transparent, settings.transparentLayers);
    drawRenderObjects(*this, FrameEvent::BeforePostProcessing);
    m_firstEventLeft = FrameEvent::BeforePostProcessing;
}

gl::TargetId UniversalCamera::drawAfterScene(gl::TargetId picture) {
    if (!m_textures.areOpaquesDrawn()) {
        recorder.finish();
        m_textures.markOpaquesDrawn();
    }
    picture = drawEffects(*this, picture, m_firstEventLeft, FrameEvent::BeforePostProcessing);
    picture = drawPostProcessing(*this, picture, settings.volume);
    if (hasRenderObjects(settings, FrameEvent::AfterPostProcessing)) {
        drawBack(picture);
        drawRenderObjects(*this, FrameEvent::AfterPostProcessing);
        picture = resolved(world, recorder, color);
    }
    return drawEffects(*this, picture, FrameEvent::AfterPostProcessing, FrameEvent::AfterPostProcessing);
}

void UniversalCamera::drawObjects(Stage stage, const std::vector<const Item*>& items, scene::LayerMask layers) {
    recorder.stage = stage;
    const auto drawOne = [&](const Item& item) {
        if (!scene::holdsLayer(layers, world.scene.objects[item.object].layer))
            return;
        bool isDrawn = !item.material->passes().isRefused;
        for (const passes::PassPtr& pass : item.material->passes().forward)
            isDrawn &= drawInTiles(item, pass);
        if (!isDrawn)
            drawError(item);
    };
    // Past the limit, which lights an object gets depends on where it stands.
    const auto mostLamps = m_lights.limit(false) - std::ranges::count_if(m_lights.additional, &Light::directional);
    recorder.drawEach(items, drawOne, [&](const Item& drawn, const Item& next) {
        return drawn.reach == next.reach && drawn.reach.count <= mostLamps && environment.treatsAlike(drawn, next);
    });
    drawExtraPasses(*this, items);
}

/// An author's pass may move the vertices, so it is drawn whole.
bool UniversalCamera::drawInTiles(const Item& item, const passes::PassPtr& pass) {
    const bool maySplit =
        world.options.joinsDraws && pass->origin() != passes::Origin::User && keywordsOf(*pass).takesForwardPlus;
    const std::vector<LightTile> tiles = maySplit ? lightTilesOf(item, m_lights, view) : std::vector<LightTile>();
    if (tiles.empty())
        return draw(item, pass) != nullptr;
    bool isDrawn = true;
    for (const LightTile& tile : tiles) {
        bindTargets(tile.area);
        isDrawn &= draw(item, pass, nullptr, &tile.lights) != nullptr;
    }
    bindTargets();
    return isDrawn;
}

void UniversalCamera::drawFeatures(FrameEvent event) {
    drawRenderObjects(*this, event);
    const auto runsNow = [&](const scene::Effect& effect) { return effect.enabled && effect.event == event; };
    if (!view.options.effects || std::ranges::none_of(world.scene.effects, runsNow))
        return;
    drawBack(drawEffects(*this, resolved(world, recorder, color), event, event));
}

/// Puts the picture in the camera's target, so that objects can be drawn over it.
void UniversalCamera::drawBack(gl::TargetId picture) {
    bindTargets();
    recorder.transmittance.reset();
    gl::Draw* copy = picture == color
                         ? nullptr
                         : recorder.drawScreen(internal::presentColor, 0, {gl::textureUniforms("_MainTex", picture)});
    if (!view.options.transparent)
        return;
    recorder.transmittance = 0;
    if (copy)
        copy->state.blend[0].colorMask = lab::colorChannels;
}

const UniversalCamera::PassKeywords& UniversalCamera::keywordsOf(const passes::Pass& pass) {
    const auto [found, isNew] = m_keywords.try_emplace(&pass);
    PassKeywords& keywords = found->second;
    if (!isNew)
        return keywords;
    keywords.takesForwardPlus =
        m_lights.isForwardPlus() && (pass.setHolding("_FORWARD_PLUS") || pass.setHolding("_CLUSTER_LIGHT_LOOP"));
    keywords.lights = world.keywords | m_cookies.keywords() |
                      (settings.boxProjection ? keyword("_REFLECTION_PROBE_BOX_PROJECTION") : 0);
    if (keywords.takesForwardPlus)
        keywords.lights |= keyword("_FORWARD_PLUS") | keyword("_CLUSTER_LIGHT_LOOP");
    if (!m_lights.additional.empty())
        keywords.lights |=
            m_lights.isPerVertex() ? keyword("_ADDITIONAL_LIGHTS_VERTEX") : keyword("_ADDITIONAL_LIGHTS");
    keywords.shadows =
        m_shadows.keywords() | (m_shadows.hasMainShadows() ? mainShadowKeywords(pass, world.scene.shadowCascades) : 0);
    // A deferred renderer still gives each object its lights, for the shaders that it draws forward.
    keywords.takesAdditionalLights = keywords.takesForwardPlus || settings.path != scene::UniversalPath::ForwardPlus;
    return keywords;
}

const gl::UniformsPtr& UniversalCamera::lightingOf(const std::vector<const Light*>& lights, bool hasMain,
                                                   bool asForwardPlus) {
    gl::UniformsPtr& known = m_lighting[{lights, hasMain, asForwardPlus}];
    if (known)
        return known;
    auto uniforms = std::make_shared<gl::Uniforms>();
    writeAdditionalLights(*uniforms, lights, m_shadows, m_cookies);
    uniforms->set("unity_LightData", glm::vec4(0, lights.size(), hasMain, 0));
    uniforms->set("_AdditionalLightsCount",
                  glm::vec4(m_lights.additional.empty() ? 0 : m_lights.limit(asForwardPlus), 0, 0, 0));
    known = std::move(uniforms);
    return known;
}

/// Provides what an object may have. For the rest it says why, and returns black textures; else null.
gl::UniformsPtr UniversalCamera::provideFor(const PreparedMaterial& material, Needs needs) {
    const passes::Shader& shader = *material.shader();
    std::shared_ptr<gl::Uniforms> withheld;
    const auto withhold = [&](bool& need, gl::UniformName texture, std::string message) {
        need = false;
        if (!withheld)
            withheld = std::make_shared<gl::Uniforms>();
        withheld->setTexture(texture, assets::defaultTexture("black", glsl::TextureShape::Flat));
        appendUnique(world.plan.diagnostics,
                     {Diagnostic::warning(code::missingScreenTexture, {shader.path}, std::move(message))});
    };
    if (needs.depth && !settings.depthTexture)
        withhold(needs.depth, "_CameraDepthTexture",
                 phrase("'{}' reads _CameraDepthTexture, but Depth Texture is off in the URP settings", shader.name));
    if (needs.opaque && !settings.opaqueTexture)
        withhold(needs.opaque, "_CameraOpaqueTexture",
                 phrase("'{}' reads _CameraOpaqueTexture, but Opaque Texture is off in the URP settings", shader.name));
    if (needs.opaque && !m_textures.areOpaquesDrawn())
        withhold(needs.opaque, "_CameraOpaqueTexture",
                 phrase("'{}' reads _CameraOpaqueTexture before it is made; put the shader in the Transparent queue",
                        shader.name));
    provide(needs);
    return withheld;
}

gl::Draw* UniversalCamera::draw(const Item& item, const passes::PassPtr& pass, const gl::UniformsPtr& matrices,
                                const std::vector<const Light*>* chosen) {
    const PassKeywords& keywords = keywordsOf(*pass);
    const bool receives = settings.transparentShadows || item.material->passes().opaque();
    const PreparedPass& prepared = recorder.compile(*item.material, pass,
                                                    keywords.lights | (receives ? keywords.shadows : 0) |
                                                        environment.indirectKeywords(item, *pass));
    const gl::UniformsPtr withheld = provideFor(*item.material, prepared.needs);

    const ObjectReport object = world.reportOf(item);
    std::vector<const Light*> lights;
    if (prepared.needs.additionalLights)
        lights = chosen ? *chosen : m_lights.additionalOf(object, keywords.takesForwardPlus);
    if (!lights.empty() && !keywords.takesAdditionalLights) {
        lights.clear();
        const passes::Shader& shader = *item.material->shader();
        appendUnique(world.plan.diagnostics,
                     {Diagnostic::warning(code::missingLightVariant, {shader.path},
                                          phrase("'{}' gets no additional lights on Forward+, as in Unity, because it "
                                                 "lacks '#pragma multi_compile _ _FORWARD_PLUS'",
                                                 shader.name))});
    }
    const bool hasMain = m_lights.main && shinesOn(*m_lights.main, object);
    recorder.light = hasMain ? m_lights.main->index : -1;
    gl::Draw* made =
        recorder.draw(item, prepared,
                      {matrices, withheld, lightingOf(lights, hasMain || !m_lights.main, keywords.takesForwardPlus),
                       environment.harmonicUniforms(item, prepared),
                       prepared.needs.reflection ? environment.reflection(environment.probeOf(item)) : nullptr,
                       environment.probeProperty(item, prepared)});
    recorder.light = -1;
    return made;
}

void UniversalCamera::provide(const Needs& needs) {
    if (needs.shadows)
        m_shadows.provideMain();
    if (needs.additionalShadows)
        m_shadows.provideAdditional();
    if (needs.cookies)
        m_cookies.provideAtlas();
    if (needs.ambientColor && m_uniforms->numbers("_GlossyEnvironmentColor").empty()) {
        const glm::vec3 mean =
            environment.ambient().mean() * (world.scene.reflections ? world.scene.reflections->intensity : 1);
        m_uniforms->set("_GlossyEnvironmentColor", glm::vec4(world.linear() ? mean : linearToGamma(mean), 1));
    }
    m_textures.provide(needs);
}

gl::TargetId UniversalCamera::depthDrawnWith(const passes::PassPtr& pass) {
    const auto drawsPass = [&](const Section& section) {
        return std::ranges::any_of(section.commands, [&](const gl::Command& command) {
            const auto* made = std::get_if<gl::Draw>(&command);
            return made && labelOf(*made).pass == pass &&
                   (labelOf(*made).showsObject() || labelOf(*made).kind != DrawKind::Object);
        });
    };
    recorder.finish();
    if (std::ranges::any_of(world.plan.sections, drawsPass))
        return depth;
    const passes::PassTag tag = pass->lightMode();
    return m_textures.drawPrepass(Stage::DepthTexture, {TargetRole::Scratch, -1, "Probed depth"}, {&tag, 1});
}

KeywordMask UniversalCamera::effectKeywords(const passes::Pass& pass) {
    return keywordsOf(pass).lights | keywordsOf(pass).shadows;
}

gl::UniformsPtr UniversalCamera::effectLighting() {
    const glm::vec3 position = view.viewpoint.position();
    const ObjectReport surroundings{.bounds = {position - view.viewpoint.farPlane, position + view.viewpoint.farPlane}};
    return lightingOf(m_lights.additionalOf(surroundings, m_lights.isForwardPlus()), true, m_lights.isForwardPlus());
}

} // namespace sheen::pipeline
