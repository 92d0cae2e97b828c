#pragma once

#include "render/assets/values/texture_source.h"

namespace sheen::assets {

/// The ramp's colour at a point of the unit square. Rows and stops may be in any order.
glm::vec4 rampColor(const Ramp& ramp, float u, float v);

Texture rampTexture(const Ramp& ramp);

} // namespace sheen::assets
