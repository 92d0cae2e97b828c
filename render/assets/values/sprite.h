#pragma once

#include "render/assets/values/texture_source.h"

namespace sheen::assets {

/// A part of a texture on a rectangle that faces -Z.
struct Sprite {
    enum class Mode { Simple, Sliced, Tiled };

    TextureSource texture;
    glm::vec4 rect{0, 0, 1, 1}; ///< The left, bottom, width and height of the part, as UVs.
    glm::vec2 size{1};          ///< Of the part, in units.
    glm::vec2 pivot{0.5f};
    glm::vec4 border{0}; ///< Left, bottom, right and top, as shares of the part.
    Mode mode = Mode::Simple;
    glm::vec2 drawnSize{1}; ///< Unless it is simple.
    glm::vec4 color{1};
    bool flipX = false;
    bool flipY = false;

    bool operator==(const Sprite&) const = default;
};

} // namespace sheen::assets
