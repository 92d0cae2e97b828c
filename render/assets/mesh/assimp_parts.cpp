#include "render/assets/mesh/assimp_parts.h"

#include "render/assets/mesh/bulk_work.h"
#include "render/assets/mesh/mesh_geometry.h"

#include <assimp/GltfMaterial.h>
#include <glm/gtc/type_ptr.hpp>

#include <cstring>
#include <numeric>

namespace sheen::assets {

namespace {

glm::vec3 vectorOf(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

/// Appends a mesh's values, unless it has none. Vertices before `first` that had none get `fallback`.
template <class Vector, class Stored>
void appendValues(std::vector<Vector>& list, std::size_t first, const aiMesh& mesh, const Stored* values,
                  Vector fallback) {
    if (!values && list.empty())
        return;
    list.resize(first + mesh.mNumVertices, fallback);
    forEachIndex(values ? mesh.mNumVertices : 0, [&](std::size_t vertex) {
        static_assert(sizeof(Vector) <= sizeof(Stored) && sizeof(ai_real) == sizeof(float));
        std::memcpy(glm::value_ptr(list[first + vertex]), &values[vertex], sizeof(Vector));
    });
}

void appendVertices(Mesh& mesh, const aiMesh& from, bool keepsTangents) {
    const std::size_t first = mesh.positions.size();
    appendValues(mesh.positions, first, from, from.mVertices, glm::vec3(0));
    appendValues(mesh.normals, first, from, from.mNormals, glm::vec3(0));
    appendValues(mesh.colors, first, from, from.mColors[0], glm::vec4(1));
    for (std::size_t set = 0; set < mesh.uvs.size(); ++set)
        appendValues(mesh.uvs[set], first, from, from.mTextureCoords[set], glm::vec2(0));
    for (unsigned vertex = 0; keepsTangents && vertex < from.mNumVertices; ++vertex) {
        const float side = (from.mNormals[vertex] ^ from.mTangents[vertex]) * from.mBitangents[vertex];
        mesh.tangents.emplace_back(vectorOf(from.mTangents[vertex]), side > 0 ? 1 : -1);
    }
}

void appendTriangles(std::vector<std::uint32_t>& indices, const aiMesh& from, std::uint32_t first) {
    std::size_t end = indices.size();
    indices.resize(end + std::size_t{3} * from.mNumFaces);
    for (const aiFace& face : std::span(from.mFaces, from.mNumFaces)) {
        for (const unsigned vertex : std::span(face.mIndices, face.mNumIndices == 3 ? 3 : 0))
            indices[end++] = first + vertex;
    }
    indices.resize(end);
}

void appendBones(JoinedMesh& joined, const aiMesh& from, std::size_t first) {
    Mesh& mesh = joined.mesh;
    if (from.HasBones() || !joined.bones.empty()) {
        mesh.boneIndices.resize(mesh.positions.size(), glm::uvec4(0));
        mesh.boneWeights.resize(mesh.positions.size(), glm::vec4(0));
    }
    for (const aiBone* bone : std::span(from.mBones, from.mNumBones)) {
        const std::size_t index = std::ranges::find(joined.bones, bone->mName.C_Str()) - joined.bones.begin();
        if (index == joined.bones.size()) {
            joined.bones.emplace_back(bone->mName.C_Str());
            mesh.bindPoses.push_back(matrixOf(bone->mOffsetMatrix));
        }
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
            if (const std::size_t vertex = first + weight.mVertexId; vertex < mesh.positions.size())
                addInfluence(mesh.boneIndices[vertex], mesh.boneWeights[vertex], index, weight.mWeight);
        }
    }
}

void appendShapes(JoinedMesh& joined, const aiMesh& from, std::uint32_t first) {
    for (unsigned index = 0; index < from.mNumAnimMeshes; ++index) {
        const aiAnimMesh& target = *from.mAnimMeshes[index];
        if (index == joined.mesh.shapes.size()) {
            joined.mesh.shapes.push_back(
                {target.mName.length > 0 ? target.mName.C_Str() : std::to_string(index), {{}}});
            joined.shapeWeights.push_back(target.mWeight * 100);
        }
        for (unsigned vertex = 0; target.mVertices && vertex < std::min(target.mNumVertices, from.mNumVertices);
             ++vertex) {
            BlendShape::Offset offset{first + vertex, vectorOf(target.mVertices[vertex] - from.mVertices[vertex])};
            if (target.mNormals && from.mNormals)
                offset.normal = vectorOf(target.mNormals[vertex] - from.mNormals[vertex]);
            if (offset.position != glm::vec3(0) || offset.normal != glm::vec3(0))
                joined.mesh.shapes[index].frames.front().offsets.push_back(offset);
        }
    }
}

ModelMaterial::Picture pictureOf(const aiMaterial& material, const aiScene& scene, aiTextureType type) {
    aiString path;
    aiTextureMapMode wraps[3] = {};
    if (material.GetTexture(type, 0, &path, nullptr, nullptr, nullptr, nullptr, wraps) != aiReturn_SUCCESS)
        return {};
    ModelMaterial::Picture picture{.path = path.C_Str(),
                                   .image = scene.GetEmbeddedTextureAndIndex(path.C_Str()).second,
                                   .wrap = wraps[0] == aiTextureMapMode_Clamp    ? Wrap::Clamp
                                           : wraps[0] == aiTextureMapMode_Mirror ? Wrap::Mirror
                                                                                 : Wrap::Repeat};
    if (aiUVTransform transform; material.Get(AI_MATKEY_UVTRANSFORM(type, 0), transform) == aiReturn_SUCCESS) {
        picture.tiling = {transform.mScaling.x, transform.mScaling.y};
        picture.offset = {transform.mTranslation.x, transform.mTranslation.y};
    }
    return picture;
}

void readGltfNumbers(const aiMaterial& material, ModelMaterial::Numbers& numbers) {
    using Alpha = ModelMaterial::Alpha;
    int shading = 0;
    int twoSided = 0;
    aiString mode;
    material.Get(AI_MATKEY_SHADING_MODEL, shading);
    material.Get(AI_MATKEY_TWOSIDED, twoSided);
    material.Get(AI_MATKEY_GLTF_ALPHAMODE, mode);
    material.Get(AI_MATKEY_GLTF_ALPHACUTOFF, numbers.cutoff);
    material.Get(AI_MATKEY_METALLIC_FACTOR, numbers.metallic);
    material.Get(AI_MATKEY_ROUGHNESS_FACTOR, numbers.roughness);
    numbers.shading = shading == aiShadingMode_Unlit ? ModelMaterial::Shading::GltfUnlit : ModelMaterial::Shading::Gltf;
    numbers.twoSided = twoSided != 0;
    numbers.alpha = mode == aiString("MASK") ? Alpha::Mask : mode == aiString("BLEND") ? Alpha::Blend : Alpha::Opaque;
}

} // namespace

glm::mat4 matrixOf(const aiMatrix4x4& matrix) {
    return glm::transpose(glm::make_mat4(matrix[0]));
}

JoinedMesh joinMeshes(const aiScene& scene, std::span<const unsigned> meshes) {
    const bool keepsTangents = std::ranges::all_of(meshes, [&](unsigned index) {
        return scene.mMeshes[index]->HasNormals() && scene.mMeshes[index]->HasTangentsAndBitangents();
    });
    JoinedMesh joined;
    Mesh& mesh = joined.mesh;
    std::map<int, std::vector<std::uint32_t>> triangles;
    for (const unsigned index : meshes) {
        const aiMesh& from = *scene.mMeshes[index];
        const auto first = static_cast<std::uint32_t>(mesh.positions.size());
        const auto material = static_cast<int>(std::min(from.mMaterialIndex, scene.mNumMaterials));
        appendVertices(mesh, from, keepsTangents);
        appendBones(joined, from, first);
        appendShapes(joined, from, first);
        std::vector<std::uint32_t>& list = triangles[material];
        const bool isNew = list.empty();
        appendTriangles(list, from, first);
        if (isNew && !list.empty())
            joined.materials.push_back(material);
    }
    for (const int material : joined.materials)
        addSubmesh(mesh, std::move(triangles[material]));
    if (!mesh.shapes.empty()) {
        mesh.points.resize(mesh.positions.size());
        std::iota(mesh.points.begin(), mesh.points.end(), 0);
    }
    return joined;
}

ModelMaterial materialOf(const aiMaterial& material, const aiScene& scene, Format format) {
    ModelMaterial result{.name = material.GetName().C_Str()};
    if (result.name == AI_DEFAULT_MATERIAL_NAME)
        return {.name = "defaultMat"};
    ModelMaterial::Numbers& numbers = result.numbers;
    aiColor4D color(1);
    aiColor3D emission(0);
    material.Get(AI_MATKEY_COLOR_DIFFUSE, color);
    material.Get(AI_MATKEY_COLOR_EMISSIVE, emission);
    material.Get(AI_MATKEY_OPACITY, color.a);
    // 3ds Max writes Collada's transparency the wrong way round.
    if (color.a == 0 && format != Format::Gltf)
        color.a = 1;
    numbers.color = {color.r, color.g, color.b, color.a};
    numbers.emission = {emission.r, emission.g, emission.b};
    numbers.alpha = color.a < 1 ? ModelMaterial::Alpha::Blend : ModelMaterial::Alpha::Opaque;
    if (format == Format::Gltf)
        readGltfNumbers(material, numbers);

    // In the order of ModelMaterial::Map. glTF's occlusion is filed as a lightmap.
    constexpr aiTextureType types[] = {aiTextureType_DIFFUSE, aiTextureType_NORMALS, aiTextureType_EMISSIVE,
                                       aiTextureType_LIGHTMAP, aiTextureType_METALNESS};
    for (std::size_t map = 0; map < result.maps.size(); ++map)
        result.maps[map] = pictureOf(material, scene, types[map]);
    return result;
}

} // namespace sheen::assets
