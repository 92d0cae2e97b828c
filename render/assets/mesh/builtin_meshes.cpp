#include "render/assets/mesh/builtin_meshes.h"

#include "render/assets/mesh/mesh_geometry.h"
#include "render/assets/mesh/round_meshes.h"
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

    // Unity's lightmap UVs, in two rows of three charts. Each has its face's normal, and then its u and v.
    const glm::mat3 charts[] = {{x, -y, z}, {-y, -x, z}, {-x, y, z}, {y, x, z}, {-z, -x, -y}, {z, -x, y}};
    constexpr float margin = 0.004056f, side = 0.309f, pitch = 0.3434f;
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const auto chart =
            std::ranges::find(charts, mesh.normals[vertex], [](const glm::mat3& axes) { return axes[0]; }) - charts;
        const glm::vec3 local = mesh.positions[vertex] * charts[chart];
        mesh.uvs[1].push_back(margin + pitch * glm::vec2(chart % 3, chart / 3) +
                              side * (glm::vec2(local.y, local.z) + 0.5f));
    }
}

} // namespace

std::span<const std::string_view> builtinMeshNames() {
    static constexpr std::string_view names[] = {"sphere",   "cube",         "plane",          "dense-plane",
                                                 "quad",     "cylinder",     "capsule",        "torus",
                                                 "showcase", "unity-sphere", "unity-cylinder", "unity-capsule"};
    return names;
}

bool isBuiltinMesh(std::string_view name) {
    return std::ranges::count(builtinMeshNames(), name) > 0;
}

bool hasUnitysLightmapUvs(std::string_view name) {
    return name == "plane" || name == "quad" || name == "cube";
}

std::optional<Mesh> builtinMesh(std::string_view name) {
    const Detail detail = name.starts_with("unity-") ? Detail::Unity : Detail::Smooth;
    Mesh mesh;
    if (name == "sphere" || name == "unity-sphere")
        mesh = sphereMesh(detail);
    else if (name == "cube")
        addCube(mesh);
    else if (name == "plane")
        addSquare(mesh, {0, 0, 0}, {-10, 0, 0}, {0, 0, -10}, 10);
    else if (name == "dense-plane")
        addSquare(mesh, {0, 0, 0}, {-10, 0, 0}, {0, 0, -10}, 128);
    else if (name == "quad")
        addSquare(mesh, {0, 0, 0}, {1, 0, 0}, {0, 1, 0});
    else if (name == "cylinder" || name == "unity-cylinder")
        mesh = cylinderMesh(detail);
    else if (name == "capsule" || name == "unity-capsule")
        mesh = capsuleMesh(detail);
    else if (name == "torus")
        addTorus(mesh);
    else if (name == "showcase")
        mesh = showcaseMesh();
    else
        return std::nullopt;
    mesh.name = name;
    completeMesh(mesh);
    return mesh;
}

} // namespace sheen::assets
