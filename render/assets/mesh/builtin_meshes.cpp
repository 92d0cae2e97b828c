#include "render/assets/mesh/builtin_meshes.h"

#include "render/assets/mesh/mesh_geometry.h"
#include "render/assets/mesh/showcase_mesh.h"
#include "render/assets/mesh/surfaces.h"

#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace sheen::assets {
namespace {

/// A flat square that holds the whole texture; `right` and `up` are its sides.
void addSquare(Mesh& mesh, glm::vec3 center, glm::vec3 right, glm::vec3 up, int cells = 1) {
    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column) {
            const glm::vec2 uv = glm::vec2(column, row) / static_cast<float>(cells);
            addVertex(mesh, center + right * (uv.x - 0.5f) + up * (uv.y - 0.5f), glm::normalize(glm::cross(up, right)),
                      glm::normalize(right), uv);
        }
    }
    joinVertexGrid(mesh, cells, cells);
}

/// Two half spheres of diameter 1, with a straight part of that length between them.
void addCapsule(Mesh& mesh, float length) {
    constexpr int rings = turnSegments / 2;
    const float halfCircle = glm::pi<float>() * 0.5f;
    std::vector<OutlinePoint> outline;
    for (int ring = 0; ring <= rings; ++ring) {
        const float part = static_cast<float>(ring) / rings;
        const glm::vec2 normal(ring % rings == 0 ? 0 : std::sin(glm::pi<float>() * part),
                               -std::cos(glm::pi<float>() * part));
        const auto add = [&](float lift) {
            outline.push_back({normal * 0.5f + glm::vec2(0, lift - length / 2), normal,
                               (part * halfCircle + lift) / (halfCircle + length)});
        };
        if (2 * ring == rings && length > 0)
            add(0);
        add(2 * ring < rings ? 0 : length);
    }
    addTurnedOutline(mesh, outline);
}

void addCylinder(Mesh& mesh) {
    addTurnedOutline(mesh, {{{0.5f, -1}, {1, 0}, 0}, {{0.5f, 1}, {1, 0}, 1}});
    const std::size_t firstOfCaps = mesh.positions.size();
    addTurnedOutline(mesh, {{{0, -1}, {0, -1}, 0}, {{0.5f, -1}, {0, -1}, 0}});
    addTurnedOutline(mesh, {{{0.5f, 1}, {0, 1}, 0}, {{0, 1}, {0, 1}, 0}});
    for (std::size_t vertex = firstOfCaps; vertex < mesh.positions.size(); ++vertex) {
        const glm::vec3 position = mesh.positions[vertex];
        mesh.uvs[0][vertex] = glm::vec2(position.x, position.z * position.y) + 0.5f;
        mesh.tangents[vertex] = {1, 0, 0, -1};
    }
}

void addTorus(Mesh& mesh) {
    constexpr int rings = turnSegments / 2;
    std::vector<OutlinePoint> outline;
    for (int ring = 0; ring <= rings; ++ring) {
        const float angle = glm::two_pi<float>() * static_cast<float>(ring % rings) / rings;
        const glm::vec2 normal(-std::cos(angle), -std::sin(angle));
        outline.push_back({glm::vec2(0.4f, 0) + normal * 0.18f, normal, static_cast<float>(ring) / rings});
    }
    addTurnedOutline(mesh, outline);
}

/// As on Unity's cube, the texture is upside down on the -z face.
void addCube(Mesh& mesh) {
    const glm::vec3 x(1, 0, 0), y(0, 1, 0), z(0, 0, 1);
    const std::pair<glm::vec3, glm::vec3> faces[] = {{-x, y}, {-x, -z}, {-x, -y}, {-x, z}, {-z, y}, {z, y}};
    for (const auto& [right, up] : faces)
        addSquare(mesh, glm::cross(up, right) * 0.5f, right, up);
}

} // namespace

std::span<const std::string_view> builtinMeshNames() {
    static constexpr std::string_view names[] = {"sphere",   "cube",    "plane", "quad",
                                                 "cylinder", "capsule", "torus", "showcase"};
    return names;
}

bool isBuiltinMesh(std::string_view name) {
    return std::ranges::count(builtinMeshNames(), name) > 0;
}

std::optional<Mesh> builtinMesh(std::string_view name) {
    Mesh mesh{.name = std::string(name)};
    if (name == "sphere")
        addCapsule(mesh, 0);
    else if (name == "cube")
        addCube(mesh);
    else if (name == "plane")
        addSquare(mesh, {0, 0, 0}, {-10, 0, 0}, {0, 0, -10}, 10);
    else if (name == "quad")
        addSquare(mesh, {0, 0, 0}, {1, 0, 0}, {0, 1, 0});
    else if (name == "cylinder")
        addCylinder(mesh);
    else if (name == "capsule")
        addCapsule(mesh, 1);
    else if (name == "torus")
        addTorus(mesh);
    else if (name == "showcase")
        mesh = showcaseMesh();
    else
        return std::nullopt;
    completeMesh(mesh);
    return mesh;
}

} // namespace sheen::assets
