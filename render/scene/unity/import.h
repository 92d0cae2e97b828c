#pragma once

#include "render/scene/input.h"

namespace sheen::scene {

/// Opens a .unity file, or a .prefab or a model in the studio. It sets no subject.
Result<LoadedInput> importHierarchy(const std::string& path, assets::AssetStore& store, const LoadOptions& options);

} // namespace sheen::scene
