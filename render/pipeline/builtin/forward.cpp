#include "render/pipeline/builtin/forward.h"

#include "render/pipeline/frame/color.h"

namespace sheen::pipeline {

void ForwardRenderer::draw(std::span<const Item* const> items) {
    m_pass.recorder.drawEach(
        items, [this](const Item& item) { draw(item); },
        [this](const Item& drawn, const Item& next) {
            return drawn.reach == next.reach && m_pass.environment.treatsAlike(drawn, next) &&
                   (drawn.reach.count == 0 || takesSameLamps(next));
        });
}

LightGroups ForwardRenderer::groupsOf(const Item& item, const ObjectReport& report) const {
    return item.material->passes().route == Route::Forward
               ? groupLights(m_world.lights, m_main, report, m_world.scene.pixelLightCount)
               : LightGroups{};
}

// What a lamp adds in any other way than by a pass of its own depends on where the object stands.
bool ForwardRenderer::takesSameLamps(const Item& next) const {
    return !m_groups.pixel.empty() && m_groups.vertex.empty() && m_groups.harmonics.empty() &&
           groupsOf(next, m_world.reportOf(next)) == m_groups;
}

void ForwardRenderer::draw(const Item& item) {
    namespace builtin = passes::builtin;
    const PassChoice& choice = item.material->passes();
    const bool hasLightmap = m_world.bodies[item.body].lightmapKeywords != 0;
    const ObjectReport report = m_world.reportOf(item);
    m_main = report.layer == 0 && !report.omitsMixedLights ? m_pass.main : mainLight(m_world.lights, report);
    m_groups = groupsOf(item, report);
    bool drawn = true;
    for (const passes::PassPtr& pass :
         hasLightmap && !choice.vertexLightmapped.empty() ? choice.vertexLightmapped : choice.forward) {
        if (const std::optional<std::string> texture = pass->grabTexture()) {
            grab(*texture);
        } else if (pass->lightMode() == builtin::forwardAdd) {
            for (const LightShare& share : m_groups.pixel)
                drawn &= drawAdd(item, pass, share);
        } else if (pass->usesVertexLighting() ||
                   (!pass->hasDefaultTag() && pass->lightMode() != builtin::forwardBase)) {
            drawn &= drawVertexLit(item, pass);
        } else {
            drawn &= drawBase(item, pass, pass->lightMode() == builtin::forwardBase ? m_groups : LightGroups{});
        }
    }
    if (!drawn)
        m_pass.drawError(item);
}

bool ForwardRenderer::drawBase(const Item& item, const passes::PassPtr& pass, const LightGroups& groups) {
    // An untagged pass reads the main light too: in Unity it usually finds that left over from other draws.
    const bool lit = pass->lightMode() == passes::builtin::forwardBase;
    KeywordMask keywords = m_world.keywords | keyword("DIRECTIONAL");
    const KeywordMask indirect = m_pass.environment.indirectKeywords(item, *pass);
    const bool takesLightmap = indirect & keyword("LIGHTMAP_ON");
    if (lit || takesLightmap)
        keywords |= indirect;
    if (lit)
        keywords |= shadowKeywords(item, m_main);
    if (!groups.vertex.empty() && !takesLightmap)
        keywords |= keyword("VERTEXLIGHT_ON");
    const PreparedPass& prepared = m_pass.recorder.compile(*item.material, pass, keywords);
    m_pass.recorder.light = lit && m_main ? m_main->index : -1;
    return submit(item, prepared, m_main, indirectLight(item, prepared, takesLightmap ? LightGroups{} : groups));
}

bool ForwardRenderer::drawAdd(const Item& item, const passes::PassPtr& pass, const LightShare& share) {
    const Light& light = *share.light;
    const KeywordMask keywords = m_world.keywords | m_pass.lights.of(&light).keywords | shadowKeywords(item, &light);
    std::shared_ptr<gl::Uniforms> dimmed;
    if (share.weight < 1) {
        dimmed = std::make_shared<gl::Uniforms>();
        dimmed->set("_LightColor0", glm::vec4(light.color, light.source->intensity) * share.weight);
    }
    m_pass.recorder.light = light.index;
    // A lamp lights only a patch of the ground. An author's pass may write outside it, but a stand-in adds no light
    // there.
    const bool lightsAPatch = m_world.layout->isCrowded() && pass->origin() != passes::Origin::User &&
                              !light.directional() &&
                              glm::length(m_world.bodies[item.body].bounds.extents()) > 2 * light.source->range;
    const std::optional<glm::ivec4> patch = lightsAPatch ? m_pass.view.areaOf(light.reach()) : std::nullopt;
    if (patch)
        m_pass.bindTargets(patch);
    const bool drawn = submit(item, m_pass.recorder.compile(*item.material, pass, keywords), &light, dimmed);
    if (patch)
        m_pass.bindTargets();
    return drawn;
}

bool ForwardRenderer::drawVertexLit(const Item& item, const passes::PassPtr& pass) {
    const std::vector<const Light*> lights = vertexLitLights(m_world.lights, m_world.reportOf(item));
    const KeywordMask keywords = m_world.keywords | m_world.bodies[item.body].lightmapKeywords;
    const PreparedPass& prepared = m_pass.recorder.compile(*item.material, pass, keywords);
    const std::shared_ptr<gl::Uniforms> uniforms = vertexLitUniforms(lights, m_pass.view.viewpoint.view());
    // Such a pass knows only one ambient colour, at half strength.
    if (const std::optional<Harmonics> probes = m_pass.environment.localLight(item, prepared)) {
        const glm::vec3 mean = m_world.linear() ? probes->mean() : linearToGamma(probes->mean());
        uniforms->set("glstate_lightmodel_ambient", glm::vec4(mean, 1) / 2.0f);
    }
    return submit(item, prepared, m_main, uniforms);
}

void ForwardRenderer::grab(const std::string& name) {
    const std::string texture = name.empty() ? "_GrabTexture" : name;
    const auto [found, isNew] = m_grabs.try_emplace(texture);
    if (isNew) {
        const TargetLabel label =
            texture == "_GrabTexture" ? TargetLabel{TargetRole::Grab} : TargetLabel{TargetRole::Other, -1, texture};
        found->second = m_world.plan.addTarget(label, m_pass.view.options.size, m_pass.view.options.format);
        auto textures = std::make_shared<gl::Uniforms>(*m_pass.grabTextures);
        textures->setTexture(gl::UniformName(texture), found->second);
        m_pass.grabTextures = std::move(textures);
    }
    if (isNew || name.empty())
        m_pass.recorder.copy(m_pass.color, found->second);
}

KeywordMask ForwardRenderer::shadowKeywords(const Item& item, const Light* light) const {
    const bool receives = item.material->passes().opaque() && m_world.bodies[item.body].receivesShadows;
    return light && receives ? m_pass.shadows.keywords(*light) : 0;
}

gl::UniformsPtr ForwardRenderer::indirectLight(const Item& item, const PreparedPass& prepared,
                                               const LightGroups& groups) {
    Environment& environment = m_pass.environment;
    if (groups.vertex.empty() && groups.harmonics.empty())
        return environment.harmonicUniforms(item, prepared);
    auto uniforms = std::make_shared<gl::Uniforms>();
    writeVertexLights(*uniforms, groups.vertex);
    if (prepared.needs.harmonics) {
        Harmonics harmonics = environment.harmonicsOf(item, prepared);
        for (const LightShare& share : groups.harmonics)
            addToHarmonics(harmonics, share, m_world.bodies[item.body].bounds, m_world.scene.colorSpace);
        harmonics.write(*uniforms);
    }
    return uniforms;
}

bool ForwardRenderer::submit(const Item& item, const PreparedPass& prepared, const Light* light,
                             const gl::UniformsPtr& lighting) {
    constexpr KeywordMask shadowed = keyword("SHADOWS_SCREEN") | keyword("SHADOWS_DEPTH") | keyword("SHADOWS_CUBE");
    Environment& environment = m_pass.environment;
    m_pass.screen.provide(prepared.needs);
    const bool drawn = m_pass.recorder.draw(
        item, prepared,
        {lighting, m_pass.lights.of(light).uniforms,
         prepared.needs.shadows && (prepared.keywords & shadowed) ? m_pass.shadows.uniforms(*light) : nullptr,
         prepared.needs.reflection ? environment.reflection(environment.probeOf(item)) : nullptr,
         environment.probeProperty(item, prepared), m_pass.grabTextures});
    m_pass.recorder.light = -1;
    return drawn;
}

} // namespace sheen::pipeline
