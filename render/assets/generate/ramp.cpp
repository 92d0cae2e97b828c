#include "render/assets/generate/ramp.h"

#include "render/assets/generate/recipe.h"

#include <glm/common.hpp>

namespace sheen::assets {
namespace {

/// Blends the colours of the two items whose positions lie on either side of `position`.
template <class Item, class ColorOf>
glm::vec4 blendAt(const std::vector<Item>& items, float position, Ramp::Blend blend, const ColorOf& colorOf) {
    const Item* before = nullptr;
    const Item* after = nullptr;
    for (const Item& item : items) {
        if (item.position <= position && (!before || item.position >= before->position))
            before = &item;
        if (item.position > position && (!after || item.position < after->position))
            after = &item;
    }
    if (!before || !after || blend == Ramp::Blend::Steps)
        return before ? colorOf(*before) : after ? colorOf(*after) : glm::vec4(1);
    const float part = (position - before->position) / (after->position - before->position);
    return glm::mix(colorOf(*before), colorOf(*after),
                    blend == Ramp::Blend::Smooth ? glm::smoothstep(0.0f, 1.0f, part) : part);
}

} // namespace

glm::vec4 rampColor(const Ramp& ramp, float u, float v) {
    return blendAt(ramp.rows, v, ramp.blend, [&](const Ramp::Row& row) {
        return blendAt(row.stops, u, ramp.blend, [](const Ramp::Stop& stop) { return stop.color; });
    });
}

Texture rampTexture(const Ramp& ramp) {
    Texture texture = paintTexture({256, ramp.rows.size() > 1 ? 128 : 4}, PixelFormat::Rgba8,
                                   [&](glm::vec2 uv) { return rampColor(ramp, uv.x, uv.y); });
    texture.name = "ramp";
    texture.sampling = {.wrapU = Wrap::Clamp, .wrapV = Wrap::Clamp, .mipmaps = false};
    return texture;
}

} // namespace sheen::assets
