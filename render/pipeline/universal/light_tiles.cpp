#include "render/pipeline/universal/light_tiles.h"

namespace sheen::pipeline {
namespace {

/// Encloses the part of the object that a point or spot light reaches.
assets::Bounds litPart(const assets::Bounds& object, const Light& light) {
    const glm::vec3 gap = glm::clamp(light.position(), object.minimum, object.maximum) - light.position();
    const float range = light.source->range;
    const glm::vec3 half = glm::sqrt(glm::max(range * range - glm::dot(gap, gap) + gap * gap, 0.0f));
    const assets::Bounds reach = light.reach();
    return {glm::max(glm::max(object.minimum, reach.minimum), light.position() - half),
            glm::min(glm::min(object.maximum, reach.maximum), light.position() + half)};
}

std::vector<LightTile> sortedIntoTiles(const std::vector<const Light*>& lights, const assets::Bounds& object,
                                       const View& view) {
    constexpr int tilesAlong = 12;
    const glm::ivec2 size = view.options.size;
    const int side = (std::max(size.x, size.y) + tilesAlong - 1) / tilesAlong;
    const glm::ivec2 grid = (size + side - 1) / side;
    std::vector<LightTile> tiles(static_cast<std::size_t>(grid.x) * grid.y);
    for (int index = 0; index < std::ssize(tiles); ++index)
        tiles[index].area = {glm::ivec2(index % grid.x, index / grid.x) * side, side, side};
    for (const Light* light : lights) {
        const auto found = light->directional() ? std::nullopt : view.areaOf(litPart(object, *light));
        const glm::ivec4 area = found.value_or(glm::ivec4(0, 0, size));
        for (int row = area.y / side; row * side < area.y + area.w; ++row) {
            for (int column = area.x / side; column * side < area.x + area.z; ++column)
                tiles[row * grid.x + column].lights.push_back(light);
        }
    }
    return tiles;
}

} // namespace

std::vector<LightTile> lightTilesOf(const Item& item, const LightChoice& choice, const View& view) {
    constexpr std::size_t manyLights = 32;
    constexpr std::size_t mostIndices = 6000; // Each tile transforms the whole mesh.
    const Body& body = view.world.bodies[item.body];
    if (choice.additional.size() < manyLights || body.mesh->indices.size() > mostIndices)
        return {};
    const glm::vec2 size = view.options.size;
    const glm::vec4 shown = view.areaOf(body.bounds).value_or(glm::ivec4(0, 0, size));
    const float share = shown.z * shown.w / (size.x * size.y);
    if (share < 0.25f)
        return {};
    const std::vector<const Light*> lights = choice.additionalOf(view.world.reportOf(item), true);
    if (lights.size() < manyLights)
        return {};
    std::vector<LightTile> tiles = sortedIntoTiles(lights, body.bounds, view);
    float kept = 0;
    for (const LightTile& tile : tiles)
        kept += static_cast<float>(tile.lights.size()) / static_cast<float>(lights.size() * tiles.size());
    return kept < share / 2 ? tiles : std::vector<LightTile>();
}

} // namespace sheen::pipeline
