#include "render/assets/mesh/mesh_geometry.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace sheen::assets {
namespace {

glm::vec3 unitOrZero(glm::vec3 vector) {
    const float length = glm::length(vector);
    return length > 1e-20f && std::isfinite(length) ? vector / length : glm::vec3(0);
}

/// Each tangent points where u grows; its w makes cross(normal, tangent) * w point where v grows.
std::vector<glm::vec4> tangentsFromUvs(const Mesh& mesh) {
    std::vector<glm::vec3> alongU(mesh.positions.size(), glm::vec3(0));
    std::vector<glm::vec3> alongV = alongU;
    const std::vector<glm::vec2>& uvs = mesh.uvs[0];
    for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        const std::uint32_t a = mesh.indices[first], b = mesh.indices[first + 1], c = mesh.indices[first + 2];
        const glm::vec3 edge1 = mesh.positions[b] - mesh.positions[a];
        const glm::vec3 edge2 = mesh.positions[c] - mesh.positions[a];
        const glm::vec2 step1 = uvs[b] - uvs[a];
        const glm::vec2 step2 = uvs[c] - uvs[a];
        const float side = glm::sign(step1.x * step2.y - step2.x * step1.y);
        const glm::vec3 u = unitOrZero(edge1 * step2.y - edge2 * step1.y) * side;
        const glm::vec3 v = unitOrZero(edge2 * step1.x - edge1 * step2.x) * side;
        for (const std::uint32_t vertex : {a, b, c}) {
            alongU[vertex] += u;
            alongV[vertex] += v;
        }
    }

    std::vector<glm::vec4> tangents;
    tangents.reserve(alongU.size());
    for (std::size_t vertex = 0; vertex < alongU.size(); ++vertex) {
        const glm::vec3 normal = mesh.normals[vertex];
        glm::vec3 tangent = unitOrZero(alongU[vertex] - normal * glm::dot(normal, alongU[vertex]));
        if (tangent == glm::vec3(0))
            tangent =
                unitOrZero(glm::cross(normal, std::abs(normal.y) < 0.99f ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, 1)));
        tangents.emplace_back(tangent, glm::dot(glm::cross(normal, tangent), alongV[vertex]) > 0 ? 1.0f : -1.0f);
    }
    return tangents;
}

} // namespace

void completeMesh(Mesh& mesh) {
    mesh.uvs[0].resize(mesh.positions.size(), glm::vec2(0));
    if (mesh.tangents.size() != mesh.positions.size())
        mesh.tangents = tangentsFromUvs(mesh);
    if (mesh.submeshes.empty())
        mesh.submeshes.push_back({mesh.name, 0, static_cast<std::uint32_t>(mesh.indices.size())});
    if (!mesh.positions.empty())
        mesh.bounds = {mesh.positions.front(), mesh.positions.front()};
    for (const glm::vec3 position : mesh.positions)
        mesh.bounds = {glm::min(mesh.bounds.minimum, position), glm::max(mesh.bounds.maximum, position)};
}

} // namespace sheen::assets
