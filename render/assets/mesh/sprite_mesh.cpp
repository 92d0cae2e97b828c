#include "render/assets/mesh/sprite_mesh.h"

#include "render/assets/mesh/mesh_geometry.h"
#include "render/assets/mesh/surfaces.h"

#include <glm/gtc/color_space.hpp>

namespace sheen::assets {

namespace {

/// A column or a row of a sprite: where it starts and ends in units, and in the sprite's part of the texture.
struct SpriteBand {
    glm::vec2 place;
    glm::vec2 part;
};

std::vector<SpriteBand> bandsOf(const Sprite& sprite, int axis) {
    const float own = sprite.size[axis];
    if (sprite.mode == Sprite::Mode::Simple)
        return {{{0, own}, {0, 1}}};

    const float length = sprite.drawnSize[axis];
    const glm::vec2 middle(sprite.border[axis], 1 - sprite.border[axis + 2]);
    // Borders that do not fit shrink.
    const float borders = own * (middle.x + 1 - middle.y);
    const float unit = borders > std::abs(length) ? own * length / borders : std::copysign(own, length);
    const glm::vec2 inner(middle.x * unit, length - (1 - middle.y) * unit);
    std::vector<SpriteBand> bands = {{{0, inner.x}, {0, middle.x}}, {{inner.y, length}, {middle.y, 1}}};

    constexpr float mostTiles = 256;
    const float fit = (inner.y - inner.x) / ((middle.y - middle.x) * unit);
    const float tiles = sprite.mode == Sprite::Mode::Tiled && fit > 0 ? std::min(fit, mostTiles) : 1;
    for (int tile = 0; tile < static_cast<int>(std::ceil(tiles)); ++tile) {
        const glm::vec2 ends = glm::min(glm::vec2(tile, tile + 1), tiles);
        bands.push_back(
            {inner.x + (inner.y - inner.x) * ends / tiles, {middle.x, glm::mix(middle.x, middle.y, ends.y - ends.x)}});
    }
    std::erase_if(bands, [](const SpriteBand& band) { return band.place.x == band.place.y; });
    return bands;
}

} // namespace

Mesh spriteMesh(const Sprite& sprite, bool isLinear) {
    const glm::vec2 origin = sprite.pivot * (sprite.mode == Sprite::Mode::Simple ? sprite.size : sprite.drawnSize);
    const glm::vec2 flip(sprite.flipX ? -1 : 1, sprite.flipY ? -1 : 1);
    const std::vector<SpriteBand> columns = bandsOf(sprite, 0);
    Mesh mesh{.name = "sprite"};
    for (const SpriteBand& row : bandsOf(sprite, 1)) {
        for (const SpriteBand& column : columns) {
            for (int corner = 0; corner < 4; ++corner) {
                const glm::vec2 place(column.place[corner % 2], row.place[corner / 2]);
                const glm::vec2 part(column.part[corner % 2], row.part[corner / 2]);
                addVertex(mesh, glm::vec3((place - origin) * flip, 0), {0, 0, -1}, {1, 0, 0},
                          glm::vec2(sprite.rect) + part * glm::vec2(sprite.rect.z, sprite.rect.w));
            }
            joinVertexGrid(mesh, 1, 1);
        }
    }
    mesh.colors.assign(mesh.positions.size(), isLinear ? glm::convertSRGBToLinear(sprite.color) : sprite.color);
    completeMesh(mesh);
    return mesh;
}

} // namespace sheen::assets
