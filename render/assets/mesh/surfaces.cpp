#include "render/assets/mesh/surfaces.h"

#include <glm/gtc/constants.hpp>

#include <cmath>

namespace sheen::assets {

void joinVertexGrid(Mesh& mesh, std::uint32_t columns, std::uint32_t rows) {
    const std::uint32_t first = static_cast<std::uint32_t>(mesh.positions.size()) - (columns + 1) * (rows + 1);
    const auto addTriangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        // At a pole, two corners meet.
        if (mesh.positions[a] != mesh.positions[c] && mesh.positions[b] != mesh.positions[c])
            mesh.indices.insert(mesh.indices.end(), {a, b, c});
    };
    for (std::uint32_t row = 0; row < rows; ++row) {
        for (std::uint32_t column = 0; column < columns; ++column) {
            const std::uint32_t below = first + row * (columns + 1) + column;
            const std::uint32_t above = below + columns + 1;
            addTriangle(below, above, above + 1);
            addTriangle(below, above + 1, below + 1);
        }
    }
}

void addVertex(Mesh& mesh, glm::vec3 position, glm::vec3 normal, glm::vec3 tangent, glm::vec2 uv) {
    mesh.positions.push_back(position);
    mesh.normals.push_back(normal);
    mesh.tangents.emplace_back(tangent, -1);
    mesh.uvs[0].push_back(uv);
}

void addTurnedOutline(Mesh& mesh, const std::vector<OutlinePoint>& outline, int segments) {
    for (const OutlinePoint& point : outline) {
        for (int segment = 0; segment <= segments; ++segment) {
            const float angle = glm::two_pi<float>() * static_cast<float>(segment % segments) / segments;
            const glm::vec3 outwards(-std::sin(angle), 0, std::cos(angle));
            addVertex(mesh, outwards * point.position.x + glm::vec3(0, point.position.y, 0),
                      outwards * point.normal.x + glm::vec3(0, point.normal.y, 0), {-outwards.z, 0, outwards.x},
                      {static_cast<float>(segment) / segments, point.v});
        }
    }
    joinVertexGrid(mesh, segments, static_cast<std::uint32_t>(outline.size()) - 1);
}

} // namespace sheen::assets
