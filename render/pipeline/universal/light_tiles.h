#pragma once

#include "render/pipeline/camera/view.h"
#include "render/pipeline/universal/light_choice.h"

namespace sheen::pipeline {

/// A part of the picture, and those of an object's lights that may reach the object there.
struct LightTile {
    glm::ivec4 area;
    std::vector<const Light*> lights;
};

/// Under Forward+, splits the picture so that each pixel of a floor is spared most of its lamps. Empty if that would
/// not pay.
std::vector<LightTile> lightTilesOf(const Item& item, const LightChoice& choice, const View& view);

} // namespace sheen::pipeline
