#pragma once

#include "render/assets/values/mesh.h"

// The pieces that the built-in meshes are made of.
namespace sheen::assets {

constexpr int turnSegments = 64;

void addVertex(Mesh& mesh, glm::vec3 position, glm::vec3 normal, glm::vec3 tangent, glm::vec2 uv);

/// Joins the last `rows` + 1 rows of vertices, in which u runs to the right and v upwards, seen from the front.
void joinVertexGrid(Mesh& mesh, std::uint32_t columns, std::uint32_t rows);

/// A point of an outline that is turned about the y axis. In both vectors, x points away from the axis.
struct OutlinePoint {
    glm::vec2 position;
    glm::vec2 normal;
    float v;
};

/// Where the outline rises, the surface faces outwards. The seam is at the back, +z.
void addTurnedOutline(Mesh& mesh, const std::vector<OutlinePoint>& outline, int segments = turnSegments);

} // namespace sheen::assets
