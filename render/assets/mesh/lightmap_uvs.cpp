#include "render/assets/mesh/lightmap_uvs.h"

#include "render/assets/mesh/flat_triangle.h"
#include "render/assets/mesh/mesh_geometry.h"
#include "render/assets/mesh/rectangle_packing.h"

#include <algorithm>
#include <cfloat>
#include <unordered_map>

namespace sheen::assets {
namespace {

/// Every normal is within 55 degrees of an axis. A little more keeps bumps from becoming charts of their own.
constexpr float leastCosineInChart = 0.5f;

struct Chart {
    std::vector<int> triangles;
    glm::mat3x2 projection{0}; ///< From the scaled mesh to texels.
    glm::vec2 lowest{0};
    glm::vec2 extent{0};

    /// Whole texels, so that even the smallest has some of its own.
    glm::ivec2 size() const { return glm::max(glm::round(extent), 1.0f); }
};

class Unwrapper {
public:
    Unwrapper(const Mesh& mesh, glm::vec3 scale)
        : m_mesh(mesh), m_scale(scale), m_opposites(oppositeCorners(mesh)), m_isTaken(mesh.indices.size() / 3) {
        for (int triangle = 0; triangle < std::ssize(m_isTaken); ++triangle) {
            const glm::vec3 first = pointAt(3 * triangle);
            const glm::vec3 area = glm::cross(pointAt(3 * triangle + 1) - first, pointAt(3 * triangle + 2) - first);
            m_areas.push_back(std::isnormal(glm::dot(area, area)) ? area : glm::vec3(0));
        }
    }

    std::vector<Chart> cut() {
        std::vector<std::pair<float, int>> seeds;
        for (int triangle = 0; triangle < std::ssize(m_areas); ++triangle) {
            if (const glm::vec3 area = m_areas[triangle]; area != glm::vec3(0))
                seeds.emplace_back(-glm::dot(glm::normalize(area), axisOf(area)), triangle);
        }
        std::ranges::sort(seeds);
        std::vector<Chart> charts;
        for (const auto& [rank, seed] : seeds) {
            if (!m_isTaken[seed])
                charts.push_back(flattened(grownFrom(seed)));
        }
        return charts;
    }

    glm::vec3 pointAt(int corner) const { return m_mesh.positions[m_mesh.indices[corner]] * m_scale; }

private:
    static glm::vec3 axisOf(glm::vec3 normal) {
        const glm::vec3 size = glm::abs(normal);
        const int longest = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
        glm::vec3 axis(0);
        axis[longest] = std::copysign(1.0f, normal[longest]);
        return axis;
    }

    /// Takes the texels under and beside a triangle as seen along the axis, unless the chart already passes over or
    /// under them, as on a spiral ramp.
    bool claim(int triangle, glm::vec3 axis, std::unordered_map<std::uint64_t, float>& heights) {
        const glm::vec3 right(axis.y, axis.z, axis.x);
        const glm::vec3 up(axis.z, axis.x, axis.y);
        FlatTriangle flat;
        glm::vec3 height;
        for (int corner = 0; corner < 3; ++corner) {
            const glm::vec3 point = pointAt(3 * triangle + corner) - m_mesh.bounds.minimum * m_scale;
            flat.corners[corner] = {glm::dot(point, right), glm::dot(point, up)};
            height[corner] = glm::dot(point, axis);
        }
        m_cells.clear();
        const auto addCell = [&](glm::ivec2 cell, glm::vec3 weights, float) {
            m_cells.emplace_back(std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32 |
                                     static_cast<std::uint32_t>(cell.y),
                                 glm::dot(weights, height));
        };
        constexpr float reach = 1.3f;
        flat.forEachCell(reach, addCell);
        // Two triangles that reach one texel may be twice that far apart, on a slope of 60 degrees.
        constexpr float steepestRise = 2 * reach * 1.74f;
        if (std::ranges::any_of(m_cells, [&](const auto& cell) {
                const auto taken = heights.find(cell.first);
                return taken != heights.end() && std::abs(taken->second - cell.second) > steepestRise;
            }))
            return false;
        heights.insert(m_cells.begin(), m_cells.end());
        return true;
    }

    std::vector<int> grownFrom(int seed) {
        const glm::vec3 axis = axisOf(m_areas[seed]);
        std::unordered_map<std::uint64_t, float> heights;
        std::vector<int> triangles = {seed};
        claim(seed, axis, heights);
        m_isTaken[seed] = true;
        for (std::size_t done = 0; done < triangles.size(); ++done) {
            for (int corner = 3 * triangles[done]; corner < 3 * triangles[done] + 3; ++corner) {
                const int opposite = m_opposites[corner];
                const int other = opposite / 3;
                if (opposite < 0 || m_isTaken[other] ||
                    glm::dot(m_areas[other], axis) <= leastCosineInChart * glm::length(m_areas[other]))
                    continue;
                // Light changes at a crease, but one that is about a texel long cannot show that.
                const bool isLong = glm::distance(pointAt(corner), pointAt(opposite)) > 2;
                if ((isLong && !isSmoothEdge(m_mesh, corner, opposite)) || !claim(other, axis, heights))
                    continue;
                m_isTaken[other] = true;
                triangles.push_back(other);
            }
        }
        return triangles;
    }

    /// Its own plane's normal if it is nearly flat, and else the axis that it was grown along.
    glm::vec3 normalOf(const std::vector<int>& triangles) const {
        glm::vec3 sum(0);
        for (const int triangle : triangles)
            sum += m_areas[triangle];
        const glm::vec3 mean = glm::normalize(sum);
        const bool isFlat = std::ranges::all_of(triangles, [&](int triangle) {
            return glm::dot(m_areas[triangle], mean) > 0.95f * glm::length(m_areas[triangle]);
        });
        return isFlat ? mean : axisOf(m_areas[triangles.front()]);
    }

    /// Turned so that the box round it is small.
    Chart flattened(std::vector<int> triangles) const {
        const glm::vec3 normal = normalOf(triangles);
        const int largest =
            *std::ranges::max_element(triangles, {}, [&](int one) { return glm::length(m_areas[one]); });
        Chart best{.extent = glm::vec2(FLT_MAX)};
        for (int side = 3 * largest; side < 3 * largest + 3; ++side) {
            const glm::vec3 up = glm::normalize(glm::cross(normal, pointAt(nextCorner(side)) - pointAt(side)));
            const glm::mat3x2 projection = glm::transpose(glm::mat2x3(glm::cross(up, normal), up));
            glm::vec2 lowest(FLT_MAX);
            glm::vec2 highest(-FLT_MAX);
            for (const int triangle : triangles) {
                for (int corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
                    lowest = glm::min(lowest, projection * pointAt(corner));
                    highest = glm::max(highest, projection * pointAt(corner));
                }
            }
            if (const glm::vec2 extent = highest - lowest; extent.x * extent.y < best.extent.x * best.extent.y)
                best = {{}, projection, lowest, extent};
        }
        if (best.extent.x == FLT_MAX)
            best = {};
        best.triangles = std::move(triangles);
        return best;
    }

    const Mesh& m_mesh;
    glm::vec3 m_scale;
    std::vector<int> m_opposites;
    std::vector<bool> m_isTaken;
    std::vector<glm::vec3> m_areas; ///< Along each triangle's normal; zero for one that has none.
    std::vector<std::pair<std::uint64_t, float>> m_cells;
};

} // namespace

std::vector<int> oppositeCorners(const Mesh& mesh) {
    const std::vector<std::uint32_t> points = firstOfEqual(mesh.positions);
    const auto edgeFrom = [&](int from, int to) {
        return std::uint64_t{points[mesh.indices[from]]} << 32 | points[mesh.indices[to]];
    };
    std::vector<std::pair<std::uint64_t, int>> edges;
    edges.reserve(mesh.indices.size());
    for (int corner = 0; corner < std::ssize(mesh.indices); ++corner)
        edges.emplace_back(edgeFrom(corner, nextCorner(corner)), corner);
    std::ranges::sort(edges);

    const auto normalAt = [&](int corner) { return mesh.normals[mesh.indices[corner]]; };
    std::vector<int> opposites(mesh.indices.size(), -1);
    for (int corner = 0; corner < std::ssize(opposites); ++corner) {
        const std::uint64_t back = edgeFrom(nextCorner(corner), corner);
        // A sheet with two sides has several, and the one that faces the same way is wanted.
        constexpr int mostCompared = 8;
        const auto first = std::ranges::lower_bound(edges, std::pair(back, 0));
        float best = -FLT_MAX;
        for (auto edge = first; edge != edges.end() && edge->first == back && edge - first < mostCompared; ++edge) {
            if (const float agreement = glm::dot(normalAt(corner), normalAt(nextCorner(edge->second)));
                agreement > best) {
                best = agreement;
                opposites[corner] = edge->second;
            }
        }
    }
    return opposites;
}

bool isSmoothEdge(const Mesh& mesh, int corner, int opposite) {
    const auto agree = [&](int one, int other) {
        return glm::dot(mesh.normals[mesh.indices[one]], mesh.normals[mesh.indices[other]]) > 0.98f;
    };
    return agree(corner, nextCorner(opposite)) && agree(nextCorner(corner), opposite);
}

bool hasLightmapUvs(const Mesh& mesh) {
    const std::vector<glm::vec2>& uvs = mesh.uvs[1];
    const auto isInSquare = [](glm::vec2 uv) { return std::abs(uv.x - 0.5f) < 0.51f && std::abs(uv.y - 0.5f) < 0.51f; };
    if (uvs.empty() || !std::ranges::all_of(uvs, isInSquare))
        return false;
    constexpr int side = 128;
    std::vector<bool> isCovered(std::size_t{side} * side);
    int covered = 0;
    int overlapping = 0;
    for (std::size_t first = 0; first < mesh.indices.size() && overlapping < side * side; first += 3) {
        const auto at = [&](std::size_t corner) { return uvs[mesh.indices[first + corner]] * float{side}; };
        FlatTriangle{{at(0), at(1), at(2)}}.forEachCell(0, [&](glm::ivec2 cell, glm::vec3, float) {
            cell = glm::clamp(cell, 0, side - 1);
            ++(isCovered[cell.y * side + cell.x] ? overlapping : covered);
            isCovered[cell.y * side + cell.x] = true;
        });
    }
    return covered > 0 && overlapping <= covered / 20;
}

UnwrappedMesh unwrapForLightmap(const Mesh& mesh, glm::vec3 texelsPerUnit) {
    Unwrapper unwrapper(mesh, texelsPerUnit);
    const std::vector<Chart> charts = unwrapper.cut();
    std::vector<glm::ivec2> sizes;
    std::ranges::transform(charts, std::back_inserter(sizes), [](const Chart& chart) { return chart.size() + 2; });
    const Packing packing = packRectangles(sizes);

    UnwrappedMesh unwrapped{mesh, glm::max(packing.size, 1)};
    Mesh& result = unwrapped.mesh;
    result.uvs[1].assign(mesh.positions.size(), glm::vec2(0));
    // A vertex stays with the first chart that has it, and each later one gets a copy.
    std::vector<std::pair<int, std::uint32_t>> lastUse(mesh.positions.size(), {-1, 0});
    for (int index = 0; index < std::ssize(charts); ++index) {
        const Chart& chart = charts[index];
        const glm::vec2 stretch = glm::vec2(chart.size()) / glm::max(chart.extent, 1e-6f);
        for (const int triangle : chart.triangles) {
            for (int corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
                const std::uint32_t vertex = mesh.indices[corner];
                auto& [user, copy] = lastUse[vertex];
                if (user < 0) {
                    copy = vertex;
                } else if (user != index) {
                    copy = static_cast<std::uint32_t>(result.positions.size());
                    forEachAttribute(result, [&](auto& values) {
                        if (!values.empty())
                            values.push_back(values[vertex]);
                    });
                }
                user = index;
                result.indices[corner] = copy;
                const glm::vec2 texel = (chart.projection * unwrapper.pointAt(corner) - chart.lowest) * stretch;
                result.uvs[1][copy] = (texel + glm::vec2(packing.corners[index] + 1)) / glm::vec2(unwrapped.size);
            }
        }
    }
    return unwrapped;
}

} // namespace sheen::assets
