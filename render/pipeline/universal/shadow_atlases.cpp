#include "render/pipeline/universal/shadow_atlases.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/glm.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace sheen::pipeline {
namespace {

constexpr int mostAdditionalTiles = 64; // The size of _AdditionalLightsWorldToShadow, in the include library

/// URP's three tiers.
int tileSizeWantedBy(const Light& light) {
    const scene::ShadowResolution tier = light.source->shadowResolution;
    return tier == scene::ShadowResolution::Low ? 256 : tier == scene::ShadowResolution::Medium ? 512 : 1024;
}

glm::vec4 sizeAndInverse(glm::vec2 size) {
    return {1.0f / size, size};
}

/// Sends every point to the far plane, where nothing is in shadow.
glm::mat4 beyondTheMap() {
    glm::mat4 matrix(0);
    matrix[3] = {0, 0, 1, 1};
    return matrix;
}

} // namespace

ShadowAtlases::ShadowAtlases(const View& view, const LightChoice& lights, std::shared_ptr<gl::Uniforms> uniforms)
    : m_view(view), m_settings(view.world.scene.universal()), m_casters(view), m_uniforms(std::move(uniforms)) {
    const auto noteSoftness = [&](const Light& light) {
        m_keywords |= softness(light) > 0 ? keyword("_SHADOWS_SOFT") : 0;
    };
    if (lights.main && m_settings.mainLightShadows && m_casters.castsShadows(*lights.main)) {
        m_main = lights.main;
        noteSoftness(*m_main);
    }
    if (!m_settings.additionalShadows || lights.isPerVertex())
        return;
    std::vector<const Light*> seen;
    for (const Light* light : lights.additional) {
        if (light->directional() || !m_casters.castsShadows(*light))
            continue;
        // Also for a light out of view, so that turning the camera compiles nothing.
        m_keywords |= keyword("_ADDITIONAL_LIGHT_SHADOWS");
        noteSoftness(*light);
        if (view.frustum.touches(light->reach()))
            seen.push_back(light);
    }
    const auto tileCountOf = [](const Light* light) { return light->spot() ? 1 : 6; };
    std::ranges::stable_sort(
        seen, {}, [&](const Light* light) { return glm::distance(light->position(), view.viewpoint.position()); });
    for (const Light* light : seen) {
        if (m_additionalTiles + tileCountOf(light) > mostAdditionalTiles)
            continue;
        m_firstTiles[light] = 0;
        m_additionalTiles += tileCountOf(light);
    }
    // In the scene's order, so that the atlas stays the same as the camera moves.
    int next = 0;
    for (auto& [light, first] : m_firstTiles)
        first = std::exchange(next, next + tileCountOf(light));
}

int ShadowAtlases::softness(const Light& light) const {
    return m_settings.softShadows && light.source->shadows == scene::Shadows::Soft ? m_settings.softShadowQuality : 0;
}

glm::vec4 ShadowAtlases::parametersOf(const Light& light) const {
    const auto found = m_firstTiles.find(&light);
    if (found == m_firstTiles.end())
        return {0, 0, 0, -1};
    return {light.source->shadowStrength, softness(light), !light.spot(), found->second};
}

/// Shadows fade as saturate(squared distance * x + y).
glm::vec2 ShadowAtlases::fade() const {
    const float end = m_view.world.scene.shadowDistance;
    const float start = end * (1 - std::max(m_settings.cascadeBorder, 1e-3f));
    return glm::vec2(1, -start * start) / (end * end - start * start);
}

std::vector<Cascade> ShadowAtlases::fitMain(int tileSize) {
    CascadeRequest request = m_casters.cascadeRequest(*m_main, tileSize, m_settings.transparentShadows);
    // Shaders take a point behind the map's far plane to be lit, so that plane lies behind every object.
    const glm::vec3 axis = m_main->axis();
    for (const Body& body : m_view.world.bodies)
        request.casters.maximum.z =
            std::max(request.casters.maximum.z,
                     glm::dot(body.bounds.center(), axis) + glm::dot(body.bounds.extents(), glm::abs(axis)));
    // Beyond a tile that is cut short a shader would read the next one, so only a lone tile can be.
    request.cutsShort = m_view.world.scene.shadowResolution == scene::ShadowResolution::Default;
    std::vector<Cascade> cascades = fitCascades(request);
    if (cascades.size() > 1 && std::exchange(request.cutsShort, false))
        cascades = fitCascades(request);
    if (cascades.size() == 1)
        cascades[0].ball.w = 1e18f;
    return cascades;
}

void ShadowAtlases::provideMain() {
    if (std::exchange(m_isMainDrawn, true) || !m_main)
        return;
    const int tileSize = m_settings.mainShadowSize / (m_view.world.scene.shadowCascades > 1 ? 2 : 1);
    const std::vector<Cascade> cascades = fitMain(tileSize);
    m_casters.cullFor(cascades);
    std::vector<Tile> tiles;
    glm::vec4 radii(0);
    for (int index = 0; index < std::ssize(cascades); ++index) {
        const Cascade& cascade = cascades[index];
        tiles.push_back({m_main, cascade.viewpoint, cascade.texelWidth});
        radii[index] = cascade.ball.w * cascade.ball.w;
        m_uniforms->set(gl::UniformName(fmt::format("_CascadeShadowSplitSpheres{}", index)), cascade.ball);
    }
    const glm::ivec2 grid(std::min<std::size_t>(tiles.size(), 2), (tiles.size() + 1) / 2);
    const gl::TargetId atlas = m_casters.addMap({TargetRole::ShadowMap, m_main->index}, grid * tileSize,
                                                formatOfCascades(cascades, biasOf(tiles.front()).x));
    std::vector<glm::mat4> matrices = drawAtlas(atlas, tiles, grid.x);
    matrices.resize(5, beyondTheMap());
    m_uniforms->setTexture("_MainLightShadowmapTexture", atlas);
    m_uniforms->set("_MainLightWorldToShadow", std::span<const glm::mat4>(matrices));
    m_uniforms->set("_CascadeShadowSplitSphereRadii", radii);
    m_uniforms->set("_MainLightShadowParams", glm::vec4(m_main->source->shadowStrength, softness(*m_main), fade()));
    m_uniforms->set("_MainLightShadowmapSize", sizeAndInverse(grid * tileSize));
}

std::vector<ShadowAtlases::Tile> ShadowAtlases::tilesOf(const Light& light, int tileSize) const {
    const float range = light.source->range;
    if (light.spot())
        return {{&light, spotViewpoint(light), light.spotTangent * range / tileSize}};
    // A face sees past its edges by as far as the filter reaches.
    const float tangent = tileSize / (tileSize - 2.0f * (softness(light) + 2));
    std::vector<Tile> tiles;
    for (int face = 0; face < 6; ++face) {
        glm::mat4 pose = Viewpoint::cubeFace(light.position(), face, 1, 2).pose;
        pose[0] = -pose[0];
        tiles.push_back(
            {&light,
             Viewpoint::perspective(pose, 2 * glm::degrees(std::atan(tangent)), 1, shadowNearPlane(light), range),
             tangent * range / tileSize});
    }
    return tiles;
}

void ShadowAtlases::provideAdditional() {
    if (std::exchange(m_isAdditionalDrawn, true) || m_firstTiles.empty())
        return;
    const auto across = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::ceil(std::sqrt(m_additionalTiles)))));
    int wanted = 0;
    for (const auto& entry : m_firstTiles)
        wanted = std::max(wanted, tileSizeWantedBy(*entry.first));
    const int tileSize = std::min(m_settings.additionalShadowSize / across, wanted);
    std::vector<Tile> tiles;
    for (const auto& entry : m_firstTiles)
        std::ranges::copy(tilesOf(*entry.first, tileSize), std::back_inserter(tiles));
    const glm::ivec2 size = glm::ivec2(across, (m_additionalTiles + across - 1) / across) * tileSize;
    const gl::TargetId atlas = m_casters.addMap({TargetRole::AdditionalShadows}, size);
    const Viewpoint& first = tiles.front().viewpoint;
    m_view.world.plan.perspectiveDepths[atlas] = {first.nearPlane, first.farPlane};
    const std::vector<glm::mat4> matrices = drawAtlas(atlas, tiles, across);
    m_uniforms->setTexture("_AdditionalLightsShadowmapTexture", atlas);
    m_uniforms->set("_AdditionalLightsWorldToShadow", std::span<const glm::mat4>(matrices));
    m_uniforms->set("_AdditionalShadowFadeParams", glm::vec4(fade(), 0, 0));
    m_uniforms->set("_AdditionalShadowmapSize", sizeAndInverse(size));
}

glm::vec2 ShadowAtlases::biasOf(const Tile& tile) const {
    const Light& light = *tile.light;
    glm::vec2 bias = light.source->usesPipelineBias
                         ? glm::vec2(m_settings.depthBias, m_settings.normalBias)
                         : glm::vec2(light.source->shadowBias, light.source->shadowNormalBias);
    // Moving along normals would open seams between a point light's faces.
    if (light.source->type == scene::LightType::Point)
        bias.y = 0;
    const float filterRadius = softness(light) > 0 ? softness(light) + 0.5f : 1;
    return bias * tile.texelWidth * filterRadius;
}

CasterSetup ShadowAtlases::setupFor(const Tile& tile) const {
    const Light& light = *tile.light;
    auto uniforms = std::make_shared<gl::Uniforms>(*m_uniforms);
    uniforms->set("_ShadowBias", glm::vec4(-biasOf(tile), 0, 0));
    uniforms->set("_LightDirection", glm::vec4(-light.axis(), 0));
    uniforms->set("_LightPosition", light.pose[3]);
    constexpr float slopeBias = 2.5f;
    return {light.directional() ? 0 : keyword("_CASTING_PUNCTUAL_LIGHT_SHADOW"), std::move(uniforms), slopeBias};
}

std::vector<glm::mat4> ShadowAtlases::drawAtlas(gl::TargetId atlas, const std::vector<Tile>& tiles, int across) {
    const glm::vec2 size = m_view.world.plan.frame[atlas].size();
    const int tileSize = static_cast<int>(size.x) / across;
    Recorder recorder = m_casters.recorder(false);
    recorder.bind({.depth = gl::TargetView{atlas}});
    recorder.clear({.depthAndStencil = true});
    std::vector<glm::mat4> matrices;
    for (int index = 0; index < std::ssize(tiles); ++index) {
        const Tile& tile = tiles[index];
        const glm::ivec2 corner = glm::ivec2(index % across, index / across) * tileSize;
        recorder.bind({.depth = gl::TargetView{atlas}, .viewport = glm::ivec4(corner, tileSize, tileSize)});
        CasterSetup setup = setupFor(tile);
        setup.cascade = tile.light == m_main ? index : -1;
        m_casters.draw(recorder, *tile.light, tile.viewpoint, setup);
        const glm::mat4 toTile = glm::translate(glm::mat4(1), glm::vec3(glm::vec2(corner) / size, 0));
        matrices.push_back(glm::scale(toTile, glm::vec3(static_cast<float>(tileSize) / size, 1)) *
                           tile.viewpoint.worldToTexture());
    }
    m_casters.finish(recorder, atlas);
    return matrices;
}

} // namespace sheen::pipeline
