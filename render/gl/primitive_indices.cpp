#include "render/gl/primitive_indices.h"

#include <algorithm>
#include <map>

namespace sheen::gl {
namespace {

using IndexList = std::vector<std::uint32_t>;

/// For each directed edge, the third corner of its triangle.
using OppositeCorners = std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t>;

OppositeCorners oppositeCorners(std::span<const std::uint32_t> triangles) {
    OppositeCorners corners;
    for (std::size_t first = 0; first + 2 < triangles.size(); first += 3) {
        for (std::size_t side = 0; side < 3; ++side)
            corners[{triangles[first + side], triangles[first + (side + 1) % 3]}] = triangles[first + (side + 2) % 3];
    }
    return corners;
}

IndexList asPoints(std::span<const std::uint32_t> triangles) {
    IndexList points(triangles.begin(), triangles.end());
    std::ranges::sort(points);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    return points;
}

IndexList asLines(std::span<const std::uint32_t> triangles, bool withAdjacency) {
    const OppositeCorners corners = oppositeCorners(triangles);
    IndexList lines;
    for (const auto& [edge, corner] : corners) {
        if (edge.first > edge.second && corners.contains({edge.second, edge.first}))
            continue;
        if (withAdjacency)
            lines.insert(lines.end(), {corner, edge.first, edge.second, corner});
        else
            lines.insert(lines.end(), {edge.first, edge.second});
    }
    return lines;
}

IndexList withNeighbours(std::span<const std::uint32_t> triangles) {
    const OppositeCorners corners = oppositeCorners(triangles);
    IndexList result;
    for (std::size_t index = 0; index < triangles.size(); ++index) {
        const std::uint32_t from = triangles[index];
        const std::uint32_t to = triangles[index - index % 3 + (index + 1) % 3];
        const auto neighbour = corners.find({to, from});
        result.insert(result.end(), {from, neighbour != corners.end() ? neighbour->second : corners.at({from, to})});
    }
    return result;
}

/// A triangle that shares no edge with the next one repeats its last corner.
IndexList asQuads(std::span<const std::uint32_t> triangles) {
    IndexList quads;
    while (triangles.size() >= 3) {
        const OppositeCorners next =
            oppositeCorners(triangles.subspan(3, std::min<std::size_t>(triangles.size() - 3, 3)));
        bool paired = false;
        for (std::size_t side = 0; side < 3; ++side) {
            quads.push_back(triangles[side]);
            const auto across = next.find({triangles[(side + 1) % 3], triangles[side]});
            if (!paired && across != next.end()) {
                quads.push_back(across->second);
                paired = true;
            }
        }
        if (!paired)
            quads.push_back(triangles[2]);
        triangles = triangles.subspan(paired ? 6 : 3);
    }
    return quads;
}

} // namespace

std::vector<std::uint32_t> primitiveIndices(std::span<const std::uint32_t> triangles, glsl::Primitive primitive,
                                            int patchVertices) {
    using glsl::Primitive;
    const int patch = primitive == Primitive::Patches ? patchVertices : 0;
    if (primitive == Primitive::Points || patch == 1)
        return asPoints(triangles);
    if (primitive == Primitive::Lines || primitive == Primitive::LinesAdjacency || patch == 2)
        return asLines(triangles, primitive == Primitive::LinesAdjacency);
    if (primitive == Primitive::TrianglesAdjacency)
        return withNeighbours(triangles);
    if (patch == 4)
        return asQuads(triangles);
    return {triangles.begin(), triangles.end()};
}

} // namespace sheen::gl
