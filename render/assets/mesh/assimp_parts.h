#pragma once

#include "render/assets/base/formats.h"
#include "render/assets/mesh/model.h"

#include <assimp/scene.h>

#include <span>

// assimp's meshes and materials as a Model has them.
namespace sheen::assets {

glm::mat4 matrixOf(const aiMatrix4x4& matrix);

struct JoinedMesh {
    Mesh mesh;
    std::vector<int> materials;
    std::vector<std::string> bones;
    std::vector<float> shapeWeights;
};

/// The triangles of those meshes in one, with a submesh for each material. A material that the scene lacks gets the
/// number after the last.
JoinedMesh joinMeshes(const aiScene& scene, std::span<const unsigned> meshes);

ModelMaterial materialOf(const aiMaterial& material, const aiScene& scene, Format format);

} // namespace sheen::assets
