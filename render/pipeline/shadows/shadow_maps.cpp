#include "render/pipeline/shadows/shadow_maps.h"

#include <fmt/core.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>

namespace sheen::pipeline {
namespace {

/// Unity's default, unless the range is so short that it would take too much of it.
float shadowNearPlane(const Light& light) {
    return std::min(0.2f, light.source->range / 20);
}

/// A filter's outer taps meet a slanted surface at other depths than its centre, so casters move back by that much:
/// about a texel more than the filter reaches.
float slopeBias(const Light& light) {
    if (light.source->shadows != scene::Shadows::Soft)
        return 1.5f;
    return light.directional() ? 3.5f : 2.5f;
}

} // namespace

ShadowMaps::ShadowMaps(const View& view) : m_view(view), m_world(view.world) {
    for (const Light& light : m_world.lights)
        m_shadowedLights += castsShadows(light);
    if (m_shadowedLights == 0)
        return;
    for (const Item& item : m_world.items) {
        if (item.material->passes().castsShadows &&
            m_world.scene.objects[item.object].castShadows != scene::CastShadows::Off)
            m_casters.push_back(&item);
    }
}

bool ShadowMaps::castsShadows(const Light& light) const {
    return light.source->shadows != scene::Shadows::None && m_world.options.path != scene::RenderPath::VertexLit &&
           m_world.scene.shadowDistance > m_view.viewpoint.nearPlane;
}

scene::ShadowResolution ShadowMaps::resolutionOf(const Light& light) const {
    const scene::ShadowResolution own = light.source->shadowResolution;
    return own == scene::ShadowResolution::Default ? m_world.scene.shadowResolution : own;
}

int ShadowMaps::mapSize(const Light& light) const {
    // Unity's rule: the screen's size, times a factor for the type, rounded up to a power of two.
    const scene::ShadowResolution resolution = resolutionOf(light);
    const float scale = light.directional() ? 3.8f : light.spot() ? 2 : 1;
    const int largest = light.directional() ? 4096 : light.spot() ? 2048 : 1024;
    const auto sizeAt = [&](float quality) {
        return static_cast<int>(std::bit_ceil(
            static_cast<unsigned>(quality * scale * std::max(m_view.options.size.x, m_view.options.size.y))));
    };
    const int halvings = static_cast<int>(scene::ShadowResolution::VeryHigh) - static_cast<int>(resolution);
    int size = resolution == scene::ShadowResolution::Default
                   ? std::clamp(sizeAt(light.directional() ? 0.5f : 1), largest / 4, largest)
                   : std::clamp(sizeAt(std::ldexp(1.0f, -halvings)), 64, largest);
    // The lights share half a gigabyte.
    const std::int64_t maps = m_shadowedLights * (light.directional() || light.spot() ? 1 : 6);
    while (size > 64 && maps * size * size > std::int64_t{1} << 27)
        size /= 2;
    return size;
}

std::vector<Cascade> ShadowMaps::cascadesOf(const Light& light, int tileSize) const {
    CascadeRequest request{.camera = m_view.viewpoint,
                           .lightPose = light.pose,
                           .shadowDistance = m_world.scene.shadowDistance,
                           .count = m_world.scene.shadowCascades,
                           .splits = m_world.scene.cascadeSplits,
                           .tileSize = tileSize,
                           .cutsShort = resolutionOf(light) == scene::ShadowResolution::Default};
    const glm::mat4 toLight(glm::transpose(glm::mat3(light.pose)));
    if (!m_casters.empty())
        request.casters = {glm::vec3(FLT_MAX), glm::vec3(-FLT_MAX)};
    for (const Item* item : m_casters)
        request.casters = request.casters.joined(m_world.bodies[item->body].bounds.transformed(toLight));
    const glm::vec3 forward = m_view.viewpoint.forward();
    for (const auto* receivers : {&m_view.gBuffer, &m_view.opaque}) {
        for (const Item* item : *receivers) {
            const assets::Bounds& bounds = m_world.bodies[item->body].bounds;
            const float depth = glm::dot(bounds.center() - m_view.viewpoint.position(), forward);
            request.farthestReceiver =
                std::max(request.farthestReceiver, depth + glm::dot(bounds.extents(), glm::abs(forward)));
        }
    }
    return fitCascades(request);
}

ShadowMap ShadowMaps::addMap(const Light& light) {
    ShadowMap map{.tileSize = mapSize(light)};
    glm::ivec2 grid(1);
    const float nearPlane = shadowNearPlane(light);
    if (light.directional()) {
        map.tileSize /= m_world.scene.shadowCascades >= 2 ? 2 : 1;
        map.tiles = cascadesOf(light, map.tileSize);
        grid = {std::min<std::size_t>(map.tiles.size(), 2), (map.tiles.size() + 1) / 2};
    } else if (light.spot()) {
        const float angle = 2 * glm::degrees(std::atan(light.spotTangent));
        map.tiles = {{Viewpoint::perspective(light.pose, angle, 1, nearPlane, light.source->range)}};
    } else {
        for (int face = 0; face < 6; ++face)
            map.tiles.push_back({Viewpoint::cubeFace(light.position(), face, nearPlane, light.source->range)});
    }
    map.target =
        m_world.plan.addTarget({TargetRole::ShadowMap, light.index}, grid * map.tileSize, gl::TargetFormat::Depth32F);
    gl::Target& target = m_world.plan.frame[map.target];
    target.cube = light.source->type == scene::LightType::Point;
    if (m_world.options.keepShadowMaps)
        target.keepAs = fmt::format("{} {}x{} {}", labelOf(target).name(), target.width, target.height, target.cube);
    if (!light.directional())
        m_world.plan.perspectiveDepths[map.target] = {nearPlane, light.source->range};
    return map;
}

ShadowMap ShadowMaps::draw(const Light& light, KeywordMask keywords, const CasterUniforms& uniformsOf) {
    ShadowMap map = addMap(light);
    Recorder recorder(m_world, Stage::ShadowMap, {m_view.camera, m_world.globals}, map.tiles[0].viewpoint.mirrored());
    recorder.light = light.index;
    for (int index = 0; index < std::ssize(map.tiles); ++index) {
        if (index == 0 || !light.directional()) {
            recorder.bind({.depth = gl::TargetView{map.target, index}});
            recorder.clear({.depthAndStencil = true});
        }
        if (light.directional())
            recorder.bind({.depth = gl::TargetView{map.target},
                           .viewport = glm::ivec4(index % 2, index / 2, 1, 1) * map.tileSize});
        drawCasters(recorder, light, map.tiles[index].viewpoint, keywords, uniformsOf(map.tiles[index]));
    }
    recorder.finish({.fills = m_world.options.keepShadowMaps ? std::optional(map.target) : std::nullopt});
    return map;
}

void ShadowMaps::drawCasters(Recorder& recorder, const Light& light, const Viewpoint& from, KeywordMask keywords,
                             const gl::UniformsPtr& uniforms) {
    const gl::UniformsPtr matrices = from.matrices();
    const Frustum frustum(from);
    for (const Item* item : m_casters) {
        if (!frustum.touches(m_world.bodies[item->body].bounds) ||
            !light.lights(m_world.scene.objects[item->object].layer))
            continue;
        const PreparedPass& caster = recorder.compile(*item->material, item->material->passes().shadowCaster, keywords);
        gl::Draw* draw = recorder.draw(*item, caster, {matrices, uniforms});
        if (!draw)
            continue;
        draw->state.offsetFactor += slopeBias(light);
        if (m_world.scene.objects[item->object].castShadows == scene::CastShadows::TwoSided)
            draw->state.cull = lab::Cull::Off;
    }
}

} // namespace sheen::pipeline
