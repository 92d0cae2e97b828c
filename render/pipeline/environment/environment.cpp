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
    const bool fromSky = settings.mode == scene::Ambient::Mode::Sky && baked(noProbe).cube;
    m_ambient = fromSky ? baked(noProbe).light : Harmonics::ofColors(settings);
    if (fromSky)
        m_ambient->scale(gammaToLinear(settings.intensity));
    return *m_ambient;
}

const gl::UniformsPtr& Environment::ambientUniforms() {
    if (!m_ambientUniforms) {
        auto uniforms = std::make_shared<gl::Uniforms>();
        ambient().write(*uniforms);
        m_ambientUniforms = std::move(uniforms);
    }
    return m_ambientUniforms;
}

int Environment::probeOf(int object) const {
    const std::vector<glm::vec3>& probes = m_world.probePositions;
    if (probes.empty())
        return noProbe;
    const glm::vec3 center = m_world.bodies[object].bounds.center();
    const auto distance = [&](glm::vec3 probe) { return glm::distance(probe, center); };
    return static_cast<int>(std::ranges::min_element(probes, {}, distance) - probes.begin());
}

const gl::UniformsPtr& Environment::reflection(int probe) {
    const auto [found, isNew] = m_reflections.try_emplace(probe);
    if (!isNew)
        return found->second;
    const assets::TexturePtr cube = probe == noProbe ? sceneCube() : baked(probe).cube;
    if (!cube)
        return found->second;
    const std::string name = probe == noProbe ? "Reflections" : fmt::format("Reflections of probe {}", probe);
    const float intensity = probe == noProbe ? m_world.scene.reflections->intensity : 1;
    auto uniforms = std::make_shared<gl::Uniforms>();
    uniforms->setTexture("unity_SpecCube0", prefilter(m_world, cube, name));
    uniforms->set("unity_SpecCube0_HDR", glm::vec4(m_world.linear() ? gammaToLinear(intensity) : intensity, 1, 0, 0));
    found->second = std::move(uniforms);
    return found->second;
}

gl::UniformsPtr Environment::probeProperty(int object, const PreparedPass& prepared) {
    const int probe = probeOf(object);
    if (probe == noProbe || !prepared.samples(m_world.scene.probes[probe].property) || !baked(probe).cube)
        return nullptr;
    return gl::textureUniforms(gl::UniformName(m_world.scene.probes[probe].property), baked(probe).cube);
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
    return baked(noProbe).cube;
}

} // namespace sheen::pipeline
