#include "render/assets/mesh/model.h"

#include "render/assets/mesh/mesh_geometry.h"

#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>
#include <cmath>

namespace sheen::assets {
namespace {

struct PlacedMesh {
    const Model::Part* mesh;
    glm::mat4 transform;
    std::int64_t node; ///< Normals are smoothed across the meshes of one node, and no further.
};

glm::vec3 unitOr(glm::vec3 vector, glm::vec3 fallback) {
    const glm::vec3 unit = glm::normalize(vector);
    return std::isfinite(unit.x + unit.y + unit.z) ? unit : fallback;
}

std::vector<PlacedMesh> placedMeshes(const Model& model) {
    std::vector<PlacedMesh> placed;
    std::vector<glm::mat4> toModel;
    for (const Model::Node& node : model.nodes) {
        const glm::mat4 transform = toModel.empty() ? node.transform : toModel[node.parent] * node.transform;
        for (const std::size_t part : node.parts) {
            if (!model.parts[part].indices.empty())
                placed.push_back({&model.parts[part], transform, std::ssize(toModel)});
        }
        toModel.push_back(transform);
    }
    return placed;
}

template <class Vector>
Vector finiteOrZero(Vector vector) {
    return glm::any(glm::isnan(vector)) || glm::any(glm::isinf(vector)) ? Vector(0) : vector;
}

void appendVertices(Mesh& mesh, const PlacedMesh& part, bool keepTangents, bool swapUvs) {
    const Model::Part& from = *part.mesh;
    const glm::mat3 linear(part.transform);
    const glm::mat3 forNormals = glm::inverseTranspose(linear);
    const std::size_t first = mesh.positions.size();
    if (!from.colors.empty())
        mesh.colors.resize(first, glm::vec4(1));
    std::ranges::transform(from.colors, std::back_inserter(mesh.colors), finiteOrZero<glm::vec4>);
    for (std::size_t vertex = 0; vertex < from.positions.size(); ++vertex) {
        mesh.positions.emplace_back(finiteOrZero(part.transform * glm::vec4(from.positions[vertex], 1)));
        const glm::vec3 normal =
            unitOr(forNormals * (from.normals.empty() ? glm::vec3(0) : from.normals[vertex]), {0, 1, 0});
        mesh.normals.push_back(normal);
        if (keepTangents) {
            const glm::vec3 tangent = unitOr(linear * from.tangents[vertex], {1, 0, 0});
            const float side = glm::dot(glm::cross(normal, tangent), linear * from.bitangents[vertex]);
            mesh.tangents.emplace_back(tangent, side > 0 ? 1.0f : -1.0f);
        }
    }
    for (std::size_t set = 0; set < mesh.uvs.size() && !from.uvs[set].empty(); ++set) {
        std::vector<glm::vec2>& uvs = mesh.uvs[swapUvs && !from.uvs[1].empty() && set < 2 ? 1 - set : set];
        uvs.resize(first, glm::vec2(0));
        std::ranges::transform(from.uvs[set], std::back_inserter(uvs), finiteOrZero<glm::vec2>);
    }
}

void appendTriangles(Mesh& mesh, const PlacedMesh& part, std::uint32_t firstVertex) {
    const bool mirrored = glm::determinant(glm::mat3(part.transform)) < 0;
    for (std::size_t first = 0; first < part.mesh->indices.size(); first += 3) {
        for (const int corner : {0, mirrored ? 2 : 1, mirrored ? 1 : 2})
            mesh.indices.push_back(firstVertex + part.mesh->indices[first + corner]);
    }
}

/// Submeshes are in the order in which their materials first appear.
void sortByMaterial(const Model& model, std::vector<PlacedMesh>& parts) {
    std::vector<std::size_t> firstUse(model.materialNames.size(), parts.size());
    for (std::size_t index = 0; index < parts.size(); ++index)
        firstUse[parts[index].mesh->material] = std::min(firstUse[parts[index].mesh->material], index);
    std::stable_sort(parts.begin(), parts.end(), [&](const PlacedMesh& a, const PlacedMesh& b) {
        return firstUse[a.mesh->material] < firstUse[b.mesh->material];
    });
}

Mesh mergeMeshes(const Model& model, const std::vector<PlacedMesh>& parts, const ModelImportSettings& settings) {
    const bool keepTangents = settings.tangents == ModelImportSettings::Source::Import &&
                              std::ranges::all_of(parts, [](const PlacedMesh& part) {
                                  return !part.mesh->normals.empty() && !part.mesh->tangents.empty();
                              });
    Mesh mesh;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const std::size_t material = parts[index].mesh->material;
        if (index == 0 || material != parts[index - 1].mesh->material)
            mesh.submeshes.push_back({model.materialNames[material], static_cast<std::uint32_t>(mesh.indices.size())});
        appendTriangles(mesh, parts[index], static_cast<std::uint32_t>(mesh.positions.size()));
        appendVertices(mesh, parts[index], keepTangents, settings.swapsUvs);
        mesh.submeshes.back().indexCount =
            static_cast<std::uint32_t>(mesh.indices.size()) - mesh.submeshes.back().firstIndex;
    }
    if (!mesh.colors.empty())
        mesh.colors.resize(mesh.positions.size(), glm::vec4(1));
    mesh.uvs[0].resize(mesh.positions.size(), glm::vec2(0));
    for (std::vector<glm::vec2>& uvs : mesh.uvs) {
        if (!uvs.empty())
            uvs.resize(mesh.positions.size(), glm::vec2(0));
    }
    return mesh;
}

void calculateWantedNormals(Mesh& mesh, const std::vector<PlacedMesh>& parts, const ModelImportSettings& settings,
                            bool hasSmoothingGroups) {
    const bool keepsAny = settings.normals == ModelImportSettings::Source::Import;
    const bool hasAll = std::ranges::all_of(parts, [](const PlacedMesh& part) { return !part.mesh->normals.empty(); });
    if (keepsAny && hasAll)
        return;
    std::vector<std::int64_t> groups;
    for (const PlacedMesh& part : parts)
        groups.insert(groups.end(), part.mesh->positions.size(),
                      keepsAny && !part.mesh->normals.empty() ? -1 : part.node);
    // assimp does not give the groups, but corners are in one exactly where the file gives them one normal.
    const bool byGroups = settings.prefersSmoothingGroups && hasSmoothingGroups && hasAll;
    if (byGroups) {
        const std::vector<std::uint32_t> firsts = firstOfEqual(mesh.normals);
        for (std::size_t vertex = 0; vertex < groups.size(); ++vertex)
            groups[vertex] = groups[vertex] << 32 | firsts[vertex];
    }
    calculateNormals(mesh, groups, byGroups ? 180 : settings.smoothingAngle, settings.normalWeight);
}

} // namespace

Mesh flatten(const Model& model, const ModelImportSettings& settings) {
    std::vector<PlacedMesh> parts = placedMeshes(model);
    sortByMaterial(model, parts);
    Mesh mesh = mergeMeshes(model, parts, settings);
    if (settings.normals == ModelImportSettings::Source::None)
        mesh.normals.assign(mesh.positions.size(), {0, 0, 1});
    else
        calculateWantedNormals(mesh, parts, settings, model.hasSmoothingGroups);
    weldVertices(mesh);
    if (settings.tangents == ModelImportSettings::Source::None)
        mesh.tangents.assign(mesh.positions.size(), {1, 0, 0, 1});
    else if (mesh.tangents.empty())
        calculateTangents(mesh, settings.tangentSeams);
    return mesh;
}

} // namespace sheen::assets
