#pragma once

#include "render/assets/values/mesh.h"

namespace sheen::assets {

/// Whether its second UV set gives each triangle a place of its own in the unit square.
bool hasLightmapUvs(const Mesh& mesh);

struct UnwrappedMesh {
    Mesh mesh;
    glm::ivec2 size{0}; ///< In texels, of the picture that its second UV set covers.
};

/// Cuts the mesh into charts that lie nearly flat, and lays them out as its second UV set, each with a border of one
/// texel. `texelsPerUnit` is along each of its axes.
UnwrappedMesh unwrapForLightmap(const Mesh& mesh, glm::vec3 texelsPerUnit);

/// For each corner in the list of indices, the corner of another triangle whose edge runs back along the one that
/// starts there; -1 for none.
std::vector<int> oppositeCorners(const Mesh& mesh);

/// The corner that follows in the same triangle.
constexpr int nextCorner(int corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

/// Whether the normals agree across the edge that these opposite corners start.
bool isSmoothEdge(const Mesh& mesh, int corner, int opposite);

} // namespace sheen::assets
