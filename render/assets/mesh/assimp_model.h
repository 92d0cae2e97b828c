#pragma once

#include "render/assets/mesh/model.h"

struct aiScene;

namespace sheen::assets {

/// The triangles that the scene's nodes place, with each polygon counted as those it will be cut into.
std::int64_t countTriangles(const aiScene& scene);

/// The scene must be triangulated. `root` stands in for the transform of its root node.
Model modelOf(const aiScene& scene, const glm::mat4& root);

} // namespace sheen::assets
