#include "render/pipeline/builtin/shadow_maps.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace sheen::pipeline {
namespace {

/// A filter's outer taps meet a slanted surface at other depths than its centre, so casters move back by that much:
/// about a texel more than the filter reaches.
float slopeBias(const Light& light) {
    if (light.source->shadows != scene::Shadows::Soft)
        return 1.5f;
    return light.directional() ? 3.5f : 2.5f;
}

} // namespace

ShadowMaps::ShadowMaps(const View& view) : m_view(view), m_world(view.world), m_casters(view) {
    for (const Light& light : m_world.lights)
        m_shadowedLights += castsShadows(light);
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

std::vector<Cascade> ShadowMaps::cascadesOf(const Light& light, int tileSize) {
    CascadeRequest request = m_casters.cascadeRequest(light, tileSize, false);
    // Only URP has three.
    request.count -= request.count == 3;
    request.cutsShort = resolutionOf(light) == scene::ShadowResolution::Default;
    return fitCascades(request);
}

ShadowMap ShadowMaps::addMap(const Light& light) {
    ShadowMap map{.tileSize = mapSize(light)};
    glm::ivec2 grid(1);
    const float nearPlane = shadowNearPlane(light);
    if (light.directional()) {
        map.tileSize /= m_world.scene.shadowCascades >= 2 ? 2 : 1;
        map.tiles = cascadesOf(light, map.tileSize);
        m_casters.cullFor(map.tiles);
        grid = {std::min<std::size_t>(map.tiles.size(), 2), (map.tiles.size() + 1) / 2};
    } else if (light.spot()) {
        map.tiles = {{spotViewpoint(light)}};
    } else {
        for (int face = 0; face < 6; ++face)
            map.tiles.push_back({Viewpoint::cubeFace(light.position(), face, nearPlane, light.source->range)});
    }
    const gl::TargetFormat format =
        light.directional() ? formatOfCascades(map.tiles, light.source->shadowBias) : gl::TargetFormat::Depth32F;
    map.target = m_casters.addMap({TargetRole::ShadowMap, light.index}, grid * map.tileSize, format,
                                  light.source->type == scene::LightType::Point);
    if (!light.directional())
        m_world.plan.perspectiveDepths[map.target] = {nearPlane, light.source->range};
    return map;
}

ShadowMap ShadowMaps::draw(const Light& light, KeywordMask keywords, const CasterUniforms& uniformsOf) {
    ShadowMap map = addMap(light);
    Recorder recorder = m_casters.recorder(map.tiles[0].viewpoint.mirrored());
    for (int index = 0; index < std::ssize(map.tiles); ++index) {
        if (index == 0 || !light.directional()) {
            recorder.bind({.depth = gl::TargetView{map.target, index}});
            recorder.clear({.depthAndStencil = true});
        }
        if (light.directional())
            recorder.bind({.depth = gl::TargetView{map.target},
                           .viewport = glm::ivec4(index % 2, index / 2, 1, 1) * map.tileSize});
        m_casters.draw(recorder, light, map.tiles[index].viewpoint,
                       {keywords, uniformsOf(map.tiles[index]), slopeBias(light), light.directional() ? index : -1});
    }
    m_casters.finish(recorder, map.target);
    return map;
}

} // namespace sheen::pipeline
