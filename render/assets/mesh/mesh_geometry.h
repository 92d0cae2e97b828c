#pragma once

#include "render/assets/values/mesh.h"

#include <span>

namespace sheen::assets {

/// How much each triangle counts in the normal of a corner.
enum class NormalWeight { Equal, Area, Angle, AreaAndAngle };

/// Whether tangents are averaged where two UV charts meet.
enum class TangentSeams { Split, Smooth };

/// Whether weldVertices() has been through the mesh, which saves looking for equal vertices again.
enum class Welded { Unknown, Yes };

/// Averages the normals of the triangles that meet at one position, in one group, and within `smoothingAngle` degrees
/// of each other. `groups` has a number for each vertex, and a negative one keeps the vertex's normal. Vertices on hard
/// edges are split.
void calculateNormals(Mesh& mesh, std::span<const std::int64_t> groups, float smoothingAngle, NormalWeight weight);

/// Each tangent points where u grows; its w makes cross(normal, tangent) * w point where v grows. Vertices where the
/// UVs are mirrored are split.
void calculateTangents(Mesh& mesh, TangentSeams seams, Welded welded = Welded::Unknown);

/// For each of the vectors, the index of the first that equals it.
std::vector<std::uint32_t> firstOfEqual(std::span<const glm::vec3> vectors);

/// Merges the vertices that are the same in every respect.
void weldVertices(Mesh& mesh);

/// Adds what a mesh of positions, normals and indices lacks: the first UV set, tangents, a submesh and bounds.
void completeMesh(Mesh& mesh);

/// Whether its lists fit each other, and every index names something.
bool holdsTogether(const Mesh& mesh);

void addSubmesh(Mesh& mesh, std::vector<std::uint32_t> indices);

/// Gives a vertex the bone if that is among its four heaviest so far.
void addInfluence(glm::uvec4& bones, glm::vec4& weights, std::uint32_t bone, float weight);

/// Moves the vertices, with their normals, tangents and blend shapes. A mirror reverses the triangles too.
void transformMesh(Mesh& mesh, const glm::mat4& matrix);

/// Calls `visit` with each of the mesh's lists of vertex data.
template <class AnyMesh, class Visit>
void forEachAttribute(AnyMesh& mesh, Visit visit) {
    visit(mesh.positions);
    visit(mesh.normals);
    visit(mesh.tangents);
    visit(mesh.colors);
    for (auto& uvs : mesh.uvs)
        visit(uvs);
    visit(mesh.boneIndices);
    visit(mesh.boneWeights);
    visit(mesh.points);
}

} // namespace sheen::assets
