#include "render/assets/mesh/round_meshes.h"

#include "render/assets/mesh/mesh_geometry.h"
#include "render/assets/mesh/surfaces.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <map>

namespace sheen::assets {

namespace {

struct Quads {
    std::vector<glm::dvec3> points;
    std::vector<std::array<std::size_t, 4>> faces;
};

/// One step of Catmull and Clark's subdivision, for a closed surface.
Quads subdivided(const Quads& coarse) {
    Quads fine{std::vector<glm::dvec3>(coarse.points.size(), glm::dvec3(0))};
    std::vector<double> valences(coarse.points.size());
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> edgePoints;
    const auto edgePoint = [&](std::size_t a, std::size_t b) {
        const auto [found, isNew] = edgePoints.try_emplace(std::minmax(a, b), fine.points.size());
        if (isNew)
            fine.points.push_back((coarse.points[a] + coarse.points[b]) / 4.0);
        return found->second;
    };
    for (const auto& face : coarse.faces) {
        const std::size_t middle = fine.points.size();
        const glm::dvec3 center =
            (coarse.points[face[0]] + coarse.points[face[1]] + coarse.points[face[2]] + coarse.points[face[3]]) / 4.0;
        fine.points.push_back(center);
        std::array<std::size_t, 4> edges{};
        for (std::size_t side = 0; side < 4; ++side) {
            edges[side] = edgePoint(face[side], face[(side + 1) % 4]);
            fine.points[edges[side]] += center / 4.0;
            fine.points[face[side]] += center + coarse.points[face[(side + 1) % 4]];
            ++valences[face[side]];
        }
        // Each keeps its parent's first corner first, so that all diagonals of a cube's face run one way.
        for (std::size_t side = 0; side < 4; ++side) {
            std::array<std::size_t, 4> part = {face[side], edges[side], middle, edges[(side + 3) % 4]};
            std::rotate(part.rbegin(), part.rbegin() + static_cast<std::ptrdiff_t>(side), part.rend());
            fine.faces.push_back(part);
        }
    }
    for (std::size_t point = 0; point < valences.size(); ++point)
        fine.points[point] =
            (fine.points[point] / valences[point] + coarse.points[point] * (valences[point] - 2)) / valences[point];
    return fine;
}

/// Unity's sphere is a cube that was subdivided three times. `length` parts its halves, with a straight piece between.
Mesh roundedCube(float length) {
    // The first and third corners of a face give the way that its quads are cut.
    Quads quads{{}, {{1, 3, 2, 0}, {4, 6, 7, 5}, {4, 5, 1, 0}, {3, 7, 6, 2}, {0, 2, 6, 4}, {5, 7, 3, 1}}};
    for (int corner = 0; corner < 8; ++corner)
        quads.points.emplace_back(corner & 4 ? 1 : -1, corner & 2 ? 1 : -1, corner & 1 ? 1 : -1);
    quads = subdivided(subdivided(subdivided(quads)));

    Mesh mesh;
    const auto addQuad = [&](const std::array<glm::vec3, 4>& corners) {
        const auto first = static_cast<std::uint32_t>(mesh.positions.size());
        mesh.positions.insert(mesh.positions.end(), corners.begin(), corners.end());
        mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    };
    for (const auto& face : quads.faces) {
        const bool isUpper = quads.points[face[0]].y + quads.points[face[2]].y > 0;
        const glm::vec3 lift(0, isUpper ? length / 2 : -length / 2, 0);
        std::array<glm::vec3, 4> corners;
        // Rounding puts what should be on an axis exactly there.
        for (std::size_t side = 0; side < 4; ++side)
            corners[side] = glm::vec3(glm::round(glm::normalize(quads.points[face[side]]) * 5e6) / 1e7) + lift;
        addQuad(corners);
        for (std::size_t side = 0; side < 4 && isUpper && length > 0; ++side) {
            const glm::vec3 from = corners[side];
            const glm::vec3 to = corners[(side + 1) % 4];
            if (from.y == lift.y && to.y == lift.y)
                addQuad({to, from, from - 2.0f * lift, to - 2.0f * lift});
        }
    }
    mesh.normals.assign(mesh.positions.size(), {0, 1, 0});
    calculateNormals(mesh, std::vector<std::int64_t>(mesh.positions.size()), 180, NormalWeight::Angle);
    return mesh;
}

/// From 0 to 1, round the y axis from +x towards +z.
float turnOf(glm::vec3 point) {
    return glm::fract(std::atan2(point.z, point.x) / glm::two_pi<float>());
}

Mesh smoothCapsule(float length) {
    constexpr int rings = turnSegments / 2;
    std::vector<OutlinePoint> outline;
    for (int ring = 0; ring <= rings; ++ring) {
        const float angle = glm::pi<float>() * static_cast<float>(ring) / rings;
        const glm::vec2 normal(ring % rings == 0 ? 0 : std::sin(angle), -std::cos(angle));
        if (2 * ring == rings && length > 0)
            outline.push_back({normal * 0.5f - glm::vec2(0, length / 2), normal, 0});
        outline.push_back({normal * 0.5f + glm::vec2(0, 2 * ring < rings ? -length / 2 : length / 2), normal, 0});
    }
    Mesh mesh;
    addTurnedOutline(mesh, outline);
    return mesh;
}

/// Turns a mesh that addTurnedOutline() made so that its seam is at +x or, for -1, at -x.
void moveSeam(Mesh& mesh, float side) {
    transformMesh(mesh, glm::mat4(glm::mat3(0, 0, -side, 0, 1, 0, side, 0, 0)));
}

Mesh roundMesh(Detail detail, float length, float seamSide, float (*vOfHeight)(float)) {
    Mesh mesh = detail == Detail::Smooth ? smoothCapsule(length) : roundedCube(length);
    if (detail == Detail::Smooth)
        moveSeam(mesh, seamSide);
    mesh.uvs[0].resize(mesh.positions.size());
    // Each quad has vertices of its own, which take the side of the seam that its middle is on.
    for (std::size_t first = 0; detail == Detail::Unity && first < mesh.indices.size(); first += 6) {
        const std::span quad = std::span(mesh.indices).subspan(first, 6);
        const float middle = turnOf((mesh.positions[quad[0]] + mesh.positions[quad[2]]) * seamSide);
        for (const std::uint32_t vertex : quad) {
            const glm::vec3 point = mesh.positions[vertex] * seamSide;
            const float u = point.x == 0 && point.z == 0 ? middle : turnOf(point);
            constexpr float unitysShift = -0.0012f;
            mesh.uvs[0][vertex].x = u + std::round(middle - u) + unitysShift;
        }
    }
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex)
        mesh.uvs[0][vertex].y = vOfHeight(mesh.positions[vertex].y);
    weldVertices(mesh);
    return mesh;
}

/// What Unity's sphere adds to v at a latitude in degrees.
float polarStretch(float latitude) {
    constexpr glm::vec2 rings[] = {{58.4f, 0}, {64.4f, 0.024f}, {66.7f, 0.025f}, {73.4f, 0.068f}, {90, 0.156f}};
    float stretch = 0;
    for (std::size_t ring = 1; ring < std::size(rings); ++ring) {
        const glm::vec2 step = rings[ring] - rings[ring - 1];
        stretch += step.y * std::clamp((latitude - rings[ring - 1].x) / step.x, 0.0f, 1.0f);
    }
    return stretch;
}

} // namespace

Mesh sphereMesh(Detail detail) {
    // Projected from a cylinder on which texels are about square, and drawn further out near the poles.
    return roundMesh(detail, 0, -1, [](float y) {
        const float latitude = glm::degrees(std::asin(std::min(std::abs(2 * y), 1.0f)));
        return 0.5009f + 0.6328f * y + std::copysign(polarStretch(latitude), y);
    });
}

Mesh capsuleMesh(Detail detail) {
    return roundMesh(detail, 1, 1, [](float y) { return 0.5f + 0.4925f * y; });
}

Mesh cylinderMesh(Detail detail) {
    const int segments = detail == Detail::Unity ? 20 : turnSegments;
    Mesh mesh;
    addTurnedOutline(mesh, {{{0.5f, -1}, {1, 0}, 0}, {{0.5f, 1}, {1, 0}, 1}}, segments);
    const std::size_t firstOfCaps = mesh.positions.size();
    addTurnedOutline(mesh, {{{0, -1}, {0, -1}, 0}, {{0.5f, -1}, {0, -1}, 0}}, segments);
    addTurnedOutline(mesh, {{{0.5f, 1}, {0, 1}, 0}, {{0, 1}, {0, 1}, 0}}, segments);
    moveSeam(mesh, 1);
    for (std::size_t vertex = firstOfCaps; vertex < mesh.positions.size(); ++vertex) {
        const glm::vec3 position = mesh.positions[vertex];
        mesh.uvs[0][vertex] = 0.5f - glm::vec2(position.x * position.y, position.z);
        mesh.tangents[vertex] = {-position.y, 0, 0, -1};
    }

    // The texture goes round twice, so the far half needs the vertices at -x again, with u at 0.
    const auto half = static_cast<std::uint32_t>(segments / 2);
    const std::uint32_t columns = 2 * half + 1;
    for (std::uint32_t vertex = 0; vertex < firstOfCaps; ++vertex)
        mesh.uvs[0][vertex].x = 2 * mesh.uvs[0][vertex].x - (vertex % columns > half ? 1.0f : 0.0f);
    for (std::uint32_t& vertex : std::span(mesh.indices).subspan(6 * std::size_t{half}, 6)) {
        if (vertex % columns != half)
            continue;
        addVertex(mesh, mesh.positions[vertex], mesh.normals[vertex], mesh.tangents[vertex],
                  {0, mesh.uvs[0][vertex].y});
        vertex = static_cast<std::uint32_t>(mesh.positions.size()) - 1;
    }
    weldVertices(mesh);
    return mesh;
}

} // namespace sheen::assets
