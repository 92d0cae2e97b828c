#pragma once

#include "render/assets/mesh/mesh.h"
#include "render/compiler/source/diagnostic.h"

namespace sheen::assets {

/// Every mesh of a model file, placed as its nodes say and merged, with one submesh for each material.
Result<Mesh> readModel(const std::string& path);

} // namespace sheen::assets
