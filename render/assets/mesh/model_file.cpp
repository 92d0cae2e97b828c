#include "render/assets/mesh/model_file.h"

#include "render/assets/asset_kind.h"
#include "render/assets/file_tree.h"
#include "render/assets/mesh/mesh_geometry.h"
#include "render/assets/unity/meta.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>

namespace sheen::assets {
namespace {

struct PlacedMesh {
    const aiMesh* mesh;
    glm::mat4 transform;
};

glm::vec3 fromAssimp(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

glm::vec3 unitOr(glm::vec3 vector, glm::vec3 fallback) {
    const glm::vec3 unit = glm::normalize(vector);
    return std::isfinite(unit.x + unit.y + unit.z) ? unit : fallback;
}

std::vector<PlacedMesh> placedMeshes(const aiScene& scene, const glm::mat4& root) {
    std::vector<PlacedMesh> placed;
    std::vector<std::pair<const aiNode*, glm::mat4>> waiting = {{scene.mRootNode, root}};
    while (!waiting.empty()) {
        const auto [node, parent] = waiting.back();
        waiting.pop_back();
        const glm::mat4 transform = parent * glm::transpose(glm::make_mat4(node->mTransformation[0]));
        for (unsigned index = 0; index < node->mNumMeshes; ++index)
            placed.push_back({scene.mMeshes[node->mMeshes[index]], transform});
        for (unsigned child = node->mNumChildren; child-- > 0;)
            waiting.emplace_back(node->mChildren[child], transform);
    }
    std::erase_if(placed,
                  [](const PlacedMesh& part) { return !(part.mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE); });
    return placed;
}

void appendVertices(Mesh& mesh, const PlacedMesh& part, bool keepTangents) {
    const aiMesh& from = *part.mesh;
    const glm::mat3 linear(part.transform);
    const glm::mat3 forNormals = glm::inverseTranspose(linear);
    const std::size_t first = mesh.positions.size();
    if (from.HasVertexColors(0))
        mesh.colors.resize(first, glm::vec4(1));
    for (unsigned vertex = 0; vertex < from.mNumVertices; ++vertex) {
        const glm::vec3 position = part.transform * glm::vec4(fromAssimp(from.mVertices[vertex]), 1);
        mesh.positions.push_back(std::isfinite(position.x + position.y + position.z) ? position : glm::vec3(0));
        const glm::vec3 normal =
            unitOr(forNormals * (from.HasNormals() ? fromAssimp(from.mNormals[vertex]) : glm::vec3(0)), {0, 1, 0});
        mesh.normals.push_back(normal);
        if (keepTangents) {
            const glm::vec3 tangent = unitOr(linear * fromAssimp(from.mTangents[vertex]), {1, 0, 0});
            const float side = glm::dot(glm::cross(normal, tangent), linear * fromAssimp(from.mBitangents[vertex]));
            mesh.tangents.emplace_back(tangent, side > 0 ? 1.0f : -1.0f);
        }
        if (from.HasVertexColors(0)) {
            const aiColor4D& color = from.mColors[0][vertex];
            mesh.colors.emplace_back(color.r, color.g, color.b, color.a);
        }
    }
    for (unsigned set = 0; set < mesh.uvs.size() && from.HasTextureCoords(set); ++set) {
        mesh.uvs[set].resize(first, glm::vec2(0));
        for (unsigned vertex = 0; vertex < from.mNumVertices; ++vertex)
            mesh.uvs[set].emplace_back(fromAssimp(from.mTextureCoords[set][vertex]));
    }
}

void appendTriangles(Mesh& mesh, const PlacedMesh& part, std::uint32_t firstVertex) {
    const bool mirrored = glm::determinant(glm::mat3(part.transform)) < 0;
    for (unsigned index = 0; index < part.mesh->mNumFaces; ++index) {
        const aiFace& face = part.mesh->mFaces[index];
        if (face.mNumIndices != 3)
            continue;
        for (const int corner : {0, mirrored ? 2 : 1, mirrored ? 1 : 2})
            mesh.indices.push_back(firstVertex + face.mIndices[corner]);
    }
}

Mesh mergeMeshes(const aiScene& scene, std::vector<PlacedMesh> parts) {
    // Submeshes are in the order in which their materials first appear.
    std::vector<std::size_t> rank(scene.mNumMaterials + 1, parts.size());
    const auto rankOf = [&](const PlacedMesh& part) -> std::size_t& {
        return rank[std::min(part.mesh->mMaterialIndex, scene.mNumMaterials)];
    };
    for (std::size_t index = parts.size(); index-- > 0;)
        rankOf(parts[index]) = index;
    std::stable_sort(parts.begin(), parts.end(),
                     [&](const PlacedMesh& a, const PlacedMesh& b) { return rankOf(a) < rankOf(b); });

    const bool keepTangents =
        std::ranges::all_of(parts, [](const PlacedMesh& part) { return part.mesh->HasTangentsAndBitangents(); });
    Mesh mesh;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const unsigned material = parts[index].mesh->mMaterialIndex;
        if (index == 0 || material != parts[index - 1].mesh->mMaterialIndex)
            mesh.submeshes.push_back(
                {material < scene.mNumMaterials ? scene.mMaterials[material]->GetName().C_Str() : "",
                 static_cast<std::uint32_t>(mesh.indices.size())});
        appendTriangles(mesh, parts[index], static_cast<std::uint32_t>(mesh.positions.size()));
        appendVertices(mesh, parts[index], keepTangents);
        mesh.submeshes.back().indexCount =
            static_cast<std::uint32_t>(mesh.indices.size()) - mesh.submeshes.back().firstIndex;
    }
    if (!mesh.colors.empty())
        mesh.colors.resize(mesh.positions.size(), glm::vec4(1));
    for (std::vector<glm::vec2>& uvs : mesh.uvs) {
        if (!uvs.empty())
            uvs.resize(mesh.positions.size(), glm::vec2(0));
    }
    return mesh;
}

/// An FBX file states its unit in centimetres.
float metresPerUnit(const aiScene& scene) {
    float single = 0;
    double precise = 0;
    if (scene.mMetaData && scene.mMetaData->Get("UnitScaleFactor", single) && single > 0)
        return single / 100;
    if (scene.mMetaData && scene.mMetaData->Get("UnitScaleFactor", precise) && precise > 0)
        return static_cast<float>(precise / 100);
    return 1;
}

} // namespace

Result<Mesh> readModel(const std::string& path) {
    if (!isFile(path))
        return failure({path}, phrase("no such file"));
    if (assetKindOf(path) != AssetKind::Model)
        return failure({path}, phrase("a model must be a file of one of these types: {}",
                                      fmt::to_string(fmt::join(extensionsOf(AssetKind::Model), ", "))));
    const ModelSettings settings = readModelSettings(path);
    Assimp::Importer importer;
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, settings.smoothingAngle);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_TEXTURES, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(path, aiProcess_ValidateDataStructure | aiProcess_Triangulate);
    if (!scene || !scene->mRootNode)
        return failure({path}, phrase("cannot read the model: {}", importer.GetErrorString()));

    // Mirroring x is what takes a right-handed file into Unity's space.
    const float scale = settings.scale * (settings.useFileScale ? metresPerUnit(*scene) : 1);
    const glm::mat4 root = glm::scale(glm::mat4(1), glm::vec3(-scale, scale, scale));
    std::int64_t triangles = 0;
    for (const PlacedMesh& part : placedMeshes(*scene, root))
        triangles += part.mesh->mNumFaces;
    if (triangles == 0)
        return failure({path}, phrase("the model has no triangles"));
    if (triangles > limits::meshTriangles)
        return failure({path}, phrase("the model has more than the limit of {} million triangles",
                                      limits::meshTriangles / 1'000'000));

    scene = importer.ApplyPostProcessing(aiProcess_GenSmoothNormals | aiProcess_JoinIdenticalVertices);
    if (!scene)
        return failure({path}, phrase("cannot read the model: {}", importer.GetErrorString()));
    Mesh mesh = mergeMeshes(*scene, placedMeshes(*scene, root));
    mesh.name = stemOf(path);
    completeMesh(mesh);
    return mesh;
}

} // namespace sheen::assets
