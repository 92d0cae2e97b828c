#pragma once

#include "render/assets/values/mesh.h"

namespace sheen::assets {

struct MeshPose {
    /// For each bind pose, from the bone's space to that of the result. With none, the mesh is not skinned.
    std::vector<glm::mat4> bones;
    std::vector<float> shapeWeights; ///< In percent. Those that are left out are 0.

    bool changes(const Mesh& mesh) const;
    bool operator==(const MeshPose&) const = default;
};

/// The mesh with its blend shapes added and then bent by its bones. The result has neither.
Mesh posedMesh(const Mesh& mesh, const MeshPose& pose);

} // namespace sheen::assets
