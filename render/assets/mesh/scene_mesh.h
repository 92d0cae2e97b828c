#pragma once

#include "render/assets/mesh/model_settings.h"
#include "render/assets/values/mesh.h"

#include <glm/mat4x4.hpp>

struct aiScene;

namespace sheen::assets {

/// The triangles that the scene's nodes place, with each polygon counted as those it will be cut into.
std::int64_t countTriangles(const aiScene& scene);

/// The meshes of a triangulated scene as one. `root` stands in for the transform of its root node. `hasSmoothingGroups`
/// says that the hard edges in the scene's normals are those of such groups.
Mesh meshOfScene(const aiScene& scene, const glm::mat4& root, const ModelImportSettings& settings,
                 bool hasSmoothingGroups);

} // namespace sheen::assets
