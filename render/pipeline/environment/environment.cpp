#include "render/pipeline/environment/environment.h"

#include "render/pipeline/environment/prefilter.h"
#include "render/pipeline/frame/color.h"

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include <algorithm>

namespace sheen::pipeline {

const Harmonics& Environment::ambient() {
    if (m_ambient)
        return *m_ambient;
    const scene::Ambient& settings = m_world.scene.ambient;
    if (const assets::LightingData* stored = m_world.scene.baking.unityData();
        stored && stored->ambient && settings.mode == scene::Ambient::Mode::Sky)
        return m_ambient.emplace(*stored->ambient);
    const bool fromSky = settings.mode == scene::Ambient::Mode::Sky && baked(noProbe).cube;
    m_ambient = fromSky ? baked(noProbe).light : Harmonics::ofColors(settings);
    if (fromSky)
        m_ambient->scale(gammaToLinear(settings.intensity));
    return *m_ambient;
}

KeywordMask Environment::indirectKeywords(const Item& item, const passes::Pass& pass) const {
    const KeywordMask lightmap = m_world.bodies[item.body].lightmapKeywords;
    return lightmap && pass.setHolding("LIGHTMAP_ON") ? lightmap : keyword("LIGHTPROBE_SH");
}

std::optional<Harmonics> Environment::localLight(const Item& item, const PreparedPass& prepared) {
    const Body& body = m_world.bodies[item.body];
    if (body.lightmapKeywords && prepared.samples("unity_Lightmap"))
        return Harmonics();
    if (!body.usesLightProbes)
        return std::nullopt;
    const assets::LightingData* stored = m_world.scene.baking.unityData();
    const bool hasStoredProbes = stored && !stored->probes.positions.empty();
    const BakedLightPtr& baked = m_world.options.bakedLight;
    if (!hasStoredProbes && !(baked && baked->probes))
        return std::nullopt;
    m_lastProbed = &item;
    return hasStoredProbes ? Harmonics(stored->probes.at(body.bounds.center()))
                           : baked->probes->at(body.bounds.center());
}

Harmonics Environment::harmonicsOf(const Item& item, const PreparedPass& prepared) {
    const std::optional<Harmonics> local = localLight(item, prepared);
    return local ? *local : ambient();
}

gl::UniformsPtr Environment::harmonicUniforms(const Item& item, const PreparedPass& prepared) {
    if (!prepared.needs.harmonics)
        return nullptr;
    const std::optional<Harmonics> local = localLight(item, prepared);
    if (!local && m_ambientUniforms)
        return m_ambientUniforms;
    auto uniforms = std::make_shared<gl::Uniforms>();
    (local ? *local : ambient()).write(*uniforms);
    if (!local)
        m_ambientUniforms = uniforms;
    return uniforms;
}

bool Environment::treatsAlike(const Item& drawn, const Item& next) const {
    return m_lastProbed != &drawn && (m_world.probes.empty() || probeOf(drawn) == probeOf(next));
}

int Environment::probeOf(const Item& item) const {
    const assets::Bounds& bounds = m_world.bodies[item.body].bounds;
    int best = noProbe;
    std::tuple<int, float, float> bestRank;
    for (const PlacedProbe& probe : m_world.probes) {
        if (!m_world.scene.objects[item.object].usesProbes || (probe.box && !probe.box->touches(bounds)))
            continue;
        const scene::ReflectionProbe& source = m_world.scene.probes[probe.index];
        const std::tuple rank(~source.importance, probe.box ? source.size.x * source.size.y * source.size.z : INFINITY,
                              glm::distance(probe.position, bounds.center()));
        if (best == noProbe || rank < bestRank)
            std::tie(best, bestRank) = std::pair(probe.index, rank);
    }
    return best;
}

assets::TexturePtr Environment::probeCube(int probe) {
    const assets::TextureSource& own = m_world.scene.probes[probe].cubemap;
    return own.empty() ? baked(probe).cube : m_world.texture(own, glsl::TextureShape::Cube);
}

const gl::UniformsPtr& Environment::reflection(int probe) {
    const auto [found, isNew] = m_reflections.try_emplace(probe);
    if (!isNew)
        return found->second;
    const assets::TexturePtr cube = probe == noProbe ? sceneCube() : probeCube(probe);
    if (!cube)
        return found->second;
    const std::string name = probe == noProbe ? "Reflections" : fmt::format("Reflections of probe {}", probe);
    const float intensity =
        probe == noProbe ? m_world.scene.reflections->intensity : m_world.scene.probes[probe].intensity;
    auto uniforms = std::make_shared<gl::Uniforms>();
    const gl::TargetId filtered = prefilter(m_world, cube, name);
    // The second is URP's name.
    for (const std::string texture : {"unity_SpecCube0", "_GlossyEnvironmentCubeMap"}) {
        uniforms->setTexture(gl::UniformName(texture), filtered);
        uniforms->set(gl::UniformName(texture + "_HDR"),
                      glm::vec4(m_world.linear() ? gammaToLinear(intensity) : intensity, 1, 0, 0));
    }
    const auto placed = std::ranges::find(m_world.probes, probe, &PlacedProbe::index);
    if (placed != m_world.probes.end() && placed->box) {
        uniforms->set("unity_SpecCube0_BoxMin", glm::vec4(placed->box->minimum, 1));
        uniforms->set("unity_SpecCube0_BoxMax", glm::vec4(placed->box->maximum, 1));
        uniforms->set("unity_SpecCube0_ProbePosition",
                      glm::vec4(placed->position, m_world.scene.probes[probe].boxProjection));
    }
    found->second = std::move(uniforms);
    return found->second;
}

gl::UniformsPtr Environment::probeProperty(const Item& item, const PreparedPass& prepared) {
    const int probe = probeOf(item);
    if (probe == noProbe || !prepared.samples(m_world.scene.probes[probe].property) || !probeCube(probe))
        return nullptr;
    return gl::textureUniforms(gl::UniformName(m_world.scene.probes[probe].property), probeCube(probe));
}

const BakedCube& Environment::baked(int probe) {
    static const BakedCube missing;
    m_world.plan.bakesRead.insert(probe);
    const BakedCube& found = m_bakes.contains(probe) ? m_bakes.at(probe) : missing;
    m_world.plan.report(found.diagnostics);
    return found;
}

assets::TexturePtr Environment::sceneCube() {
    const std::optional<scene::Reflections>& settings = m_world.scene.reflections;
    if (!settings)
        return nullptr;
    if (!settings->cubemap.empty())
        return m_world.texture(settings->cubemap, glsl::TextureShape::Cube);
    if (const assets::LightingData* stored = m_world.scene.baking.unityData(); stored && !stored->skyReflection.empty())
        return m_world.texture(stored->skyReflection, glsl::TextureShape::Cube);
    return baked(noProbe).cube;
}

} // namespace sheen::pipeline
