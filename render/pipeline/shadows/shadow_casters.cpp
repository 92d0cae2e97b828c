#include "render/pipeline/shadows/shadow_casters.h"

#include <fmt/core.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace sheen::pipeline {

bool ShadowCasters::castsShadows(const Light& light) const {
    return light.source->shadows != scene::Shadows::None && m_world.options.path != scene::RenderPath::VertexLit &&
           m_world.scene.shadowDistance > m_view.viewpoint.nearPlane;
}

std::vector<ShadowCasters::Caster>& ShadowCasters::casters() {
    if (m_casters)
        return *m_casters;
    std::vector<Caster>& all = m_casters.emplace();
    all.reserve(m_world.grouped.size());
    for (const Item* item : m_world.grouped) {
        const Body& body = m_world.bodies[item->body];
        if (item->material->passes().castsShadows && body.castShadows != scene::CastShadows::Off)
            all.push_back({.bounds = body.bounds, .layer = body.layer, .item = item});
    }
    return all;
}

CascadeRequest ShadowCasters::cascadeRequest(const Light& light, int tileSize, bool reachesTransparent) {
    CascadeRequest request{.camera = m_view.viewpoint,
                           .lightPose = light.pose,
                           .shadowDistance = m_world.scene.shadowDistance,
                           .count = m_world.scene.shadowCascades,
                           .splits = m_world.scene.cascadeSplits,
                           .tileSize = tileSize};
    const glm::mat3 toLight = glm::transpose(glm::mat3(light.pose));
    const glm::mat3 toReach(glm::abs(toLight[0]), glm::abs(toLight[1]), glm::abs(toLight[2]));
    assets::Bounds all{glm::vec3(FLT_MAX), glm::vec3(-FLT_MAX)};
    for (const Caster& caster : casters()) {
        const glm::vec3 middle = toLight * caster.bounds.center();
        const glm::vec3 reach = toReach * caster.bounds.extents();
        all = all.joined({middle - reach, middle + reach});
    }
    if (!casters().empty())
        request.casters = all;
    request.farthestReceiver = std::max(m_view.farthestOpaque, reachesTransparent ? m_view.farthestTransparent : 0);
    return request;
}

void ShadowCasters::cullFor(std::span<const Cascade> cascades) {
    if (!m_world.layout->isCrowded())
        return;
    // A lone tile may be kept while the camera moves, and so must not depend on the view.
    const CascadeCulling culling(cascades, m_view.frustum, m_world.layout->bounds);
    for (Caster& caster : casters())
        caster.cascades = cascades.size() > 1 ? culling.cascadesShadedBy(caster.bounds) : ~0U;
}

gl::TargetId ShadowCasters::addMap(TargetLabel label, glm::ivec2 size, gl::TargetFormat format, bool isCube) const {
    const gl::TargetId map = m_world.plan.addTarget(std::move(label), size, format);
    gl::Target& target = m_world.plan.frame[map];
    target.cube = isCube;
    if (m_world.options.keepShadowMaps)
        target.keepAs = fmt::format("{} {}x{} {} {}", labelOf(target).name(), target.width, target.height, target.cube,
                                    static_cast<int>(format));
    return map;
}

Recorder ShadowCasters::recorder(bool mirrored) const {
    return Recorder(m_world, Stage::ShadowMap, {m_view.camera, m_world.globals}, mirrored);
}

void ShadowCasters::draw(Recorder& recorder, const Light& light, const Viewpoint& from, const CasterSetup& setup) {
    const gl::UniformsPtr matrices = from.matrices();
    const Frustum frustum(from);
    recorder.light = light.index;
    std::vector<const Item*> seen;
    for (const Caster& caster : casters()) {
        if ((setup.cascade < 0 || caster.cascades >> setup.cascade & 1) && frustum.touches(caster.bounds) &&
            light.lights(caster.layer))
            seen.push_back(caster.item);
    }
    recorder.drawCasters(seen, setup.keywords, [&](const Item& item, const PreparedPass& caster) {
        gl::Draw* made = recorder.draw(item, caster, {matrices, setup.uniforms});
        if (!made)
            return;
        made->state.offsetFactor += setup.slopeBias;
        if (m_world.bodies[item.body].castShadows == scene::CastShadows::TwoSided)
            made->state.cull = lab::Cull::Off;
    });
}

void ShadowCasters::finish(Recorder& recorder, gl::TargetId map) const {
    recorder.finish({.fills = m_world.options.keepShadowMaps ? std::optional(map) : std::nullopt});
}

gl::TargetFormat formatOfCascades(std::span<const Cascade> cascades, float bias) {
    const auto isFineEnough = [&](const Cascade& cascade) {
        return (cascade.viewpoint.farPlane - cascade.viewpoint.nearPlane) / 65535 <= bias / 4;
    };
    return std::ranges::all_of(cascades, isFineEnough) ? gl::TargetFormat::Depth16 : gl::TargetFormat::Depth32F;
}

float shadowNearPlane(const Light& light) {
    return std::min(0.2f, light.source->range / 20);
}

Viewpoint spotViewpoint(const Light& light) {
    const float angle = 2 * glm::degrees(std::atan(light.spotTangent));
    return Viewpoint::perspective(light.pose, angle, 1, shadowNearPlane(light), light.source->range);
}

} // namespace sheen::pipeline
