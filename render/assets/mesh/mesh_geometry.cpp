#include "render/assets/mesh/mesh_geometry.h"

#include <QHashFunctions>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/gtc/matrix_inverse.hpp>
#include <numeric>

namespace sheen::assets {
namespace {

constexpr std::uint32_t noVertex = UINT32_MAX;

glm::vec3 unitOrZero(glm::vec3 vector) {
    const float length = glm::length(vector);
    return length > 1e-20f && std::isfinite(length) ? vector / length : glm::vec3(0);
}

template <class Vector>
std::size_t hashOfVector(Vector vector, std::size_t seed = 0) {
    // Adding zero turns -0 into 0, which it equals.
    vector += Vector(0);
    return qHashBits(&vector, sizeof vector, seed);
}

/// For each index below `count`, the first one that is the same.
template <class Hash, class Same>
std::vector<std::uint32_t> firstOfSame(std::size_t count, Hash hash, Same same) {
    std::vector<std::uint32_t> table(std::bit_ceil(count * 2), noVertex);
    std::vector<std::uint32_t> firsts(count);
    for (std::uint32_t index = 0; index < count; ++index) {
        std::size_t place = hash(index) % table.size();
        while (table[place] != noVertex && !same(table[place], index))
            place = (place + 1) % table.size();
        if (table[place] == noVertex)
            table[place] = index;
        firsts[index] = table[place];
    }
    return firsts;
}

/// The two edges that leave a triangle's corner, in the order of its winding.
std::pair<glm::vec3, glm::vec3> edgesAt(const Mesh& mesh, std::size_t corner) {
    const auto position = [&](std::size_t step) {
        return mesh.positions[mesh.indices[corner / 3 * 3 + (corner + step) % 3]];
    };
    return {position(1) - position(0), position(2) - position(0)};
}

float angleAt(const Mesh& mesh, std::size_t corner) {
    const auto [first, second] = edgesAt(mesh, corner);
    return std::acos(std::clamp(glm::dot(unitOrZero(first), unitOrZero(second)), -1.0f, 1.0f));
}

/// Gives each corner its value. A vertex whose corners disagree is copied.
template <class Value>
void setByCorner(Mesh& mesh, std::vector<Value>& attribute, const std::vector<Value>& values) {
    const std::vector<std::uint32_t> firsts = firstOfSame(
        values.size(), [&](std::uint32_t corner) { return hashOfVector(values[corner], mesh.indices[corner]); },
        [&](std::uint32_t a, std::uint32_t b) { return mesh.indices[a] == mesh.indices[b] && values[a] == values[b]; });
    attribute.resize(mesh.positions.size());
    std::vector<bool> isSet(mesh.positions.size());
    for (std::size_t corner = 0; corner < values.size(); ++corner) {
        const std::uint32_t vertex = mesh.indices[corner];
        if (firsts[corner] != corner) {
            mesh.indices[corner] = mesh.indices[firsts[corner]];
            continue;
        }
        if (isSet[vertex]) {
            mesh.indices[corner] = static_cast<std::uint32_t>(mesh.positions.size());
            forEachAttribute(mesh, [&](auto& list) {
                if (!list.empty())
                    list.push_back(list[vertex]);
            });
        }
        isSet[vertex] = true;
        attribute[mesh.indices[corner]] = values[corner];
    }
}

/// The directions in which u and v grow on the triangle that has the corner.
std::pair<glm::vec3, glm::vec3> uvDirectionsAt(const Mesh& mesh, std::size_t corner) {
    const std::size_t first = corner / 3 * 3;
    const auto [edge1, edge2] = edgesAt(mesh, first);
    const auto uv = [&](std::size_t step) { return mesh.uvs[0][mesh.indices[first + step]]; };
    const glm::vec2 step1 = uv(1) - uv(0);
    const glm::vec2 step2 = uv(2) - uv(0);
    const float side = glm::sign(step1.x * step2.y - step2.x * step1.y);
    return {unitOrZero((edge1 * step2.y - edge2 * step1.y) * side),
            unitOrZero((edge2 * step1.x - edge1 * step2.x) * side)};
}

} // namespace

void calculateNormals(Mesh& mesh, std::span<const std::int64_t> groups, float smoothingAngle, NormalWeight weight) {
    const std::vector<std::uint32_t> pointOfVertex = firstOfSame(
        mesh.positions.size(),
        [&](std::uint32_t vertex) { return hashOfVector(mesh.positions[vertex], groups[vertex]); },
        [&](std::uint32_t a, std::uint32_t b) {
            return mesh.positions[a] == mesh.positions[b] && groups[a] == groups[b];
        });
    const auto pointOf = [&](std::uint32_t corner) { return pointOfVertex[mesh.indices[corner]]; };
    std::vector<std::uint32_t> corners(mesh.indices.size());
    std::iota(corners.begin(), corners.end(), 0);
    std::stable_sort(corners.begin(), corners.end(),
                     [&](std::uint32_t a, std::uint32_t b) { return pointOf(a) < pointOf(b); });

    struct Facet {
        glm::vec3 normal;
        float weight;
    };
    const auto facetAt = [&](std::uint32_t corner) {
        const auto [first, second] = edgesAt(mesh, corner / 3 * 3);
        const glm::vec3 cross = glm::cross(first, second);
        const bool byArea = weight == NormalWeight::Area || weight == NormalWeight::AreaAndAngle;
        const bool byAngle = weight == NormalWeight::Angle || weight == NormalWeight::AreaAndAngle;
        return Facet{unitOrZero(cross), (byArea ? glm::length(cross) : 1) * (byAngle ? angleAt(mesh, corner) : 1)};
    };
    // The margin keeps rounding from splitting a flat face.
    const float leastCosine = std::cos(glm::radians(smoothingAngle)) - 1e-5f;
    std::vector<glm::vec3> normals(corners.size());
    std::vector<Facet> facets;
    for (std::size_t begin = 0; begin < corners.size(); begin += facets.size()) {
        facets.clear();
        for (std::size_t at = begin; at < corners.size() && pointOf(corners[at]) == pointOf(corners[begin]); ++at)
            facets.push_back(facetAt(corners[at]));
        for (std::size_t index = 0; index < facets.size(); ++index) {
            const std::uint32_t corner = corners[begin + index];
            const std::uint32_t vertex = mesh.indices[corner];
            glm::vec3 sum(0);
            for (const Facet& other : groups[vertex] < 0 ? std::span<Facet>() : facets) {
                if (glm::dot(other.normal, facets[index].normal) >= leastCosine)
                    sum += other.normal * other.weight;
            }
            sum = unitOrZero(sum);
            normals[corner] = sum == glm::vec3(0) ? mesh.normals[vertex] : sum;
        }
    }
    setByCorner(mesh, mesh.normals, normals);
}

void calculateTangents(Mesh& mesh, TangentSeams seams) {
    const auto uvOf = [&](std::uint32_t vertex) {
        return seams == TangentSeams::Split ? mesh.uvs[0][vertex] : glm::vec2(0);
    };
    const std::vector<std::uint32_t> pointOfVertex = firstOfSame(
        mesh.positions.size(),
        [&](std::uint32_t vertex) {
            return hashOfVector(mesh.positions[vertex], hashOfVector(mesh.normals[vertex], hashOfVector(uvOf(vertex))));
        },
        [&](std::uint32_t a, std::uint32_t b) {
            return mesh.positions[a] == mesh.positions[b] && mesh.normals[a] == mesh.normals[b] && uvOf(a) == uvOf(b);
        });
    // Each point has one sum for either sign of w.
    std::vector<std::array<glm::vec3, 2>> sums(mesh.positions.size(), {glm::vec3(0), glm::vec3(0)});
    std::vector<glm::vec4> tangents(mesh.indices.size());
    for (std::size_t corner = 0; corner < tangents.size(); ++corner) {
        const std::uint32_t vertex = mesh.indices[corner];
        const glm::vec3 normal = mesh.normals[vertex];
        const auto [alongU, alongV] = uvDirectionsAt(mesh, corner);
        const glm::vec3 tangent = unitOrZero(alongU - normal * glm::dot(normal, alongU));
        tangents[corner].w = glm::dot(glm::cross(normal, tangent), alongV) > 0 ? 1.0f : -1.0f;
        sums[pointOfVertex[vertex]][tangents[corner].w > 0] += tangent * angleAt(mesh, corner);
    }
    for (std::size_t corner = 0; corner < tangents.size(); ++corner) {
        const std::uint32_t vertex = mesh.indices[corner];
        const glm::vec3 normal = mesh.normals[vertex];
        const std::array<glm::vec3, 2>& sum = sums[pointOfVertex[vertex]];
        // A triangle with no area in UV space takes after its neighbours.
        const bool isPositive = tangents[corner].w > 0 || (sum[0] == glm::vec3(0) && sum[1] != glm::vec3(0));
        glm::vec3 tangent = unitOrZero(sum[isPositive]);
        if (tangent == glm::vec3(0))
            tangent =
                unitOrZero(glm::cross(normal, std::abs(normal.y) < 0.99f ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, 1)));
        tangents[corner] = glm::vec4(tangent, isPositive ? 1 : -1);
    }
    setByCorner(mesh, mesh.tangents, tangents);
}

std::vector<std::uint32_t> firstOfEqual(std::span<const glm::vec3> vectors) {
    return firstOfSame(
        vectors.size(), [&](std::uint32_t index) { return hashOfVector(vectors[index]); },
        [&](std::uint32_t a, std::uint32_t b) { return vectors[a] == vectors[b]; });
}

void weldVertices(Mesh& mesh) {
    const auto hash = [&](std::uint32_t vertex) {
        std::size_t seed = 0;
        forEachAttribute(mesh,
                         [&](const auto& list) { seed = list.empty() ? seed : hashOfVector(list[vertex], seed); });
        return seed;
    };
    const auto same = [&](std::uint32_t a, std::uint32_t b) {
        bool isSame = true;
        forEachAttribute(mesh, [&](const auto& list) { isSame = isSame && (list.empty() || list[a] == list[b]); });
        return isSame;
    };
    const std::vector<std::uint32_t> firsts = firstOfSame(mesh.positions.size(), hash, same);
    std::vector<bool> isUsed(firsts.size());
    for (const std::uint32_t vertex : mesh.indices)
        isUsed[firsts[vertex]] = true;
    std::vector<std::uint32_t> kept;
    std::vector<std::uint32_t> newIndex(firsts.size(), noVertex);
    for (std::uint32_t vertex = 0; vertex < firsts.size(); ++vertex) {
        if (isUsed[vertex]) {
            newIndex[vertex] = static_cast<std::uint32_t>(kept.size());
            kept.push_back(vertex);
        }
    }
    for (std::uint32_t& vertex : mesh.indices)
        vertex = newIndex[firsts[vertex]];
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
    return isWhole && std::ranges::all_of(mesh.indices, [&](std::uint32_t vertex) { return vertex < vertices; }) &&
           std::ranges::all_of(mesh.submeshes, [&](const Submesh& submesh) {
               return submesh.indexCount % 3 == 0 &&
                      std::uint64_t{submesh.firstIndex} + submesh.indexCount <= mesh.indices.size();
           });
}

void addSubmesh(Mesh& mesh, std::span<const std::uint32_t> indices) {
    mesh.submeshes.push_back(
        {"", static_cast<std::uint32_t>(mesh.indices.size()), static_cast<std::uint32_t>(indices.size())});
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
    for (glm::vec3& position : mesh.positions)
        position = matrix * glm::vec4(position, 1);
    for (glm::vec3& normal : mesh.normals)
        normal = unitOrZero(forNormals * normal);
    for (glm::vec4& tangent : mesh.tangents)
        tangent = {unitOrZero(linear * glm::vec3(tangent)), volume < 0 ? -tangent.w : tangent.w};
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
    if (!mesh.positions.empty())
        mesh.bounds = {mesh.positions.front(), mesh.positions.front()};
    for (const glm::vec3 position : mesh.positions)
        mesh.bounds = {glm::min(mesh.bounds.minimum, position), glm::max(mesh.bounds.maximum, position)};
}

} // namespace sheen::assets
