#pragma once

#include "render/assets/json/json_output.h"
#include "render/compiler/shaderlab/draw_state.h"

#include <cstdint>

namespace sheen::assets {

/// In ShaderLab's words. It has a blend entry for each target up to the last one that `colorOutputs` has a bit for.
JsonOutput toJson(const lab::DrawState& state, std::uint32_t colorOutputs);

} // namespace sheen::assets
