#include "render/assets/mesh/mesh_geometry.h"

#include "render/assets/mesh/bulk_work.h"
#include "render/assets/mesh/unit_vector.h"

#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>
#include <cmath>

namespace sheen::assets {

std::vector<std::uint32_t> firstOfEqual(std::span<const glm::vec3> vectors) {
    return firstOfSame(
        vectors.size(), [&](std::size_t index) { return hashOfVector(vectors[index]); },
        [&](std::uint32_t a, std::uint32_t b) { return vectors[a] == vectors[b]; });
}

void weldVertices(Mesh& mesh) {
    const auto hash = [&](std::size_t vertex) {
        std::uint64_t seed = 0;
        forEachAttribute(mesh,
                         [&](const auto& list) { seed = list.empty() ? seed : hashOfVector(list[vertex], seed); });
        return seed;
    };
    const auto same = [&](std::uint32_t a, std::uint32_t b) {
        bool isSame = true;
        forEachAttribute(mesh, [&](const auto& list) { isSame = isSame && (list.empty() || list[a] == list[b]); });
        return isSame;
    };
    std::vector<std::uint32_t> places = firstOfSame(mesh.positions.size(), hash, same);
    std::vector<std::uint8_t> isUsed(places.size());
    for (const std::uint32_t vertex : mesh.indices)
        isUsed[places[vertex]] = true;
    if (std::ranges::find(isUsed, 0) == isUsed.end())
        return;
    std::vector<std::uint32_t> kept;
    for (std::uint32_t vertex = 0; vertex < places.size(); ++vertex) {
        places[vertex] = isUsed[vertex] ? static_cast<std::uint32_t>(kept.size()) : places[places[vertex]];
        if (isUsed[vertex])
            kept.push_back(vertex);
    }
    forEachIndex(mesh.indices.size(), [&](std::size_t corner) { mesh.indices[corner] = places[mesh.indices[corner]]; });
    forEachAttribute(mesh, [&](auto& list) {
        if (list.empty())
            return;
        for (std::size_t index = 0; index < kept.size(); ++index)
            list[index] = list[kept[index]];
        list.resize(kept.size());
    });
}

bool holdsTogether(const Mesh& mesh) {
    const std::size_t vertices = mesh.positions.size();
    bool isWhole = mesh.normals.size() == vertices && mesh.boneIndices.size() == mesh.boneWeights.size() &&
                   (mesh.shapes.empty() || mesh.points.size() == vertices);
    forEachAttribute(mesh, [&](const auto& list) { isWhole = isWhole && (list.empty() || list.size() == vertices); });
    return isWhole && (mesh.indices.empty() || std::ranges::max(mesh.indices) < vertices) &&
           std::ranges::all_of(mesh.submeshes, [&](const Submesh& submesh) {
               return submesh.indexCount % 3 == 0 &&
                      std::uint64_t{submesh.firstIndex} + submesh.indexCount <= mesh.indices.size();
           });
}

void addSubmesh(Mesh& mesh, std::vector<std::uint32_t> indices) {
    mesh.submeshes.push_back(
        {"", static_cast<std::uint32_t>(mesh.indices.size()), static_cast<std::uint32_t>(indices.size())});
    if (mesh.indices.empty())
        mesh.indices = std::move(indices);
    else
        mesh.indices.insert(mesh.indices.end(), indices.begin(), indices.end());
}

void addInfluence(glm::uvec4& bones, glm::vec4& weights, std::uint32_t bone, float weight) {
    int lightest = 0;
    for (int slot = 1; slot < 4; ++slot)
        lightest = weights[slot] < weights[lightest] ? slot : lightest;
    if (weight > weights[lightest]) {
        bones[lightest] = bone;
        weights[lightest] = weight;
    }
}

void transformMesh(Mesh& mesh, const glm::mat4& matrix) {
    const glm::mat3 linear(matrix);
    const float volume = glm::determinant(linear);
    // Scaled so that offsets of unit normals stay so.
    const glm::mat3 forNormals = glm::inverseTranspose(linear) * std::cbrt(std::abs(volume));
    forEachIndex(mesh.positions.size(), [&](std::size_t vertex) {
        mesh.positions[vertex] = linear * mesh.positions[vertex] + glm::vec3(matrix[3]);
        if (vertex < mesh.normals.size())
            mesh.normals[vertex] = unitOrZero(forNormals * mesh.normals[vertex]);
        if (glm::vec4* tangent = vertex < mesh.tangents.size() ? &mesh.tangents[vertex] : nullptr)
            *tangent = {unitOrZero(linear * glm::vec3(*tangent)), volume < 0 ? -tangent->w : tangent->w};
    });
    for (BlendShape& shape : mesh.shapes) {
        for (BlendShape::Frame& frame : shape.frames) {
            for (BlendShape::Offset& offset : frame.offsets)
                offset = {offset.point, linear * offset.position, forNormals * offset.normal};
        }
    }
    for (std::size_t first = 0; volume < 0 && first + 2 < mesh.indices.size(); first += 3)
        std::swap(mesh.indices[first + 1], mesh.indices[first + 2]);
}

void completeMesh(Mesh& mesh) {
    mesh.uvs[0].resize(mesh.positions.size(), glm::vec2(0));
    if (mesh.tangents.size() != mesh.positions.size())
        calculateTangents(mesh, TangentSeams::Split);
    if (mesh.submeshes.empty())
        mesh.submeshes.push_back({mesh.name, 0, static_cast<std::uint32_t>(mesh.indices.size())});
    if (mesh.positions.empty())
        return;
    Bounds bounds{mesh.positions.front(), mesh.positions.front()};
    for (const glm::vec3 position : mesh.positions)
        bounds = bounds.joined({position, position});
    mesh.bounds = bounds;
}

} // namespace sheen::assets
