#include "render/assets/mesh/assimp_model.h"

#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <span>

namespace sheen::assets {
namespace {

/// Depth first, as the file lists them.
std::vector<Model::Node> nodesOf(const aiScene& scene) {
    std::vector<Model::Node> nodes;
    std::vector<std::pair<const aiNode*, std::size_t>> waiting = {{scene.mRootNode, 0}};
    while (!waiting.empty()) {
        const auto [node, parent] = waiting.back();
        waiting.pop_back();
        for (unsigned index = node->mNumChildren; index > 0; --index)
            waiting.emplace_back(node->mChildren[index - 1], nodes.size());
        nodes.push_back({parent,
                         glm::transpose(glm::make_mat4(node->mTransformation[0])),
                         {node->mMeshes, node->mMeshes + node->mNumMeshes}});
    }
    return nodes;
}

/// Empty if `values` is null.
template <class Vector, class Stored>
std::vector<Vector> perVertex(const aiMesh& mesh, const Stored* values) {
    std::vector<Vector> list(values ? mesh.mNumVertices : 0);
    for (std::size_t vertex = 0; vertex < list.size(); ++vertex) {
        for (int axis = 0; axis < Vector::length(); ++axis)
            list[vertex][axis] = values[vertex][axis];
    }
    return list;
}

Model::Part partOf(const aiMesh& mesh, unsigned materials) {
    Model::Part part{.material = std::min(mesh.mMaterialIndex, materials),
                     .positions = perVertex<glm::vec3>(mesh, mesh.mVertices),
                     .normals = perVertex<glm::vec3>(mesh, mesh.mNormals),
                     .colors = perVertex<glm::vec4>(mesh, mesh.mColors[0])};
    if (mesh.HasTangentsAndBitangents()) {
        part.tangents = perVertex<glm::vec3>(mesh, mesh.mTangents);
        part.bitangents = perVertex<glm::vec3>(mesh, mesh.mBitangents);
    }
    for (std::size_t set = 0; set < part.uvs.size(); ++set)
        part.uvs[set] = perVertex<glm::vec2>(mesh, mesh.mTextureCoords[set]);
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices == 3)
            part.indices.insert(part.indices.end(), face.mIndices, face.mIndices + 3);
    }
    return part;
}

} // namespace

std::int64_t countTriangles(const aiScene& scene) {
    std::vector<std::int64_t> byMesh;
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        std::int64_t& count = byMesh.emplace_back();
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces))
            count += std::max(face.mNumIndices, 2u) - 2;
    }
    std::int64_t triangles = 0;
    for (const Model::Node& node : nodesOf(scene)) {
        for (const std::size_t part : node.parts)
            triangles += byMesh[part];
    }
    return triangles;
}

Model modelOf(const aiScene& scene, const glm::mat4& root) {
    Model model{.nodes = nodesOf(scene)};
    model.nodes.front().transform = root;
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials))
        model.materialNames.emplace_back(material->GetName().C_Str());
    // For the meshes whose material the file lacks.
    model.materialNames.emplace_back();
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes))
        model.parts.push_back(partOf(*mesh, scene.mNumMaterials));
    return model;
}

} // namespace sheen::assets
