#pragma once

#include "render/assets/unity/unity_file.h"
#include "render/assets/values/mesh.h"
#include "render/compiler/source/diagnostic.h"

#include <map>

// Meshes that Unity stored itself: in an .asset or .mesh file, or within a scene or a prefab.
namespace sheen::assets {

/// By fileID.
using StoredMeshes = std::map<std::string, Result<Mesh>>;

/// Whether files of that type can have any.
bool holdsStoredMeshes(std::string_view path);

/// All at once, since a scene may have hundreds.
Result<StoredMeshes> readStoredMeshes(const std::string& path);
StoredMeshes storedMeshesOf(const UnityFile& file, const std::string& path);

} // namespace sheen::assets
