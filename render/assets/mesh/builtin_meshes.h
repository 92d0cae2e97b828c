#pragma once

#include "render/assets/values/mesh.h"

#include <optional>
#include <span>
#include <string_view>

namespace sheen::assets {

/// "unity-sphere" and its like have Unity's few triangles, where "sphere" is smooth.
std::span<const std::string_view> builtinMeshNames();

bool isBuiltinMesh(std::string_view name);
/// Whether its second UV set is that of Unity's mesh, so that a lightmap which Unity baked fits it.
bool hasUnitysLightmapUvs(std::string_view name);

/// Unity's primitives have Unity's sizes.
std::optional<Mesh> builtinMesh(std::string_view name);

} // namespace sheen::assets
