#pragma once

#include "render/assets/unity/project.h"
#include "render/assets/values/lighting_data.h"

namespace sheen::assets {

/// Reads a LightingData.asset. It fails if a lightmap is not in the project.
Result<LightingData> readLightingData(const std::string& path, GuidIndex& guids);

} // namespace sheen::assets
