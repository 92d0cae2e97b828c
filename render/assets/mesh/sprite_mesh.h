#pragma once

#include "render/assets/values/mesh.h"
#include "render/assets/values/sprite.h"

namespace sheen::assets {

/// As in Unity, the sprite's colour is in the vertices. `isLinear` converts it from sRGB.
Mesh spriteMesh(const Sprite& sprite, bool isLinear);

} // namespace sheen::assets
