#include "render/assets/mesh/bulk_work.h"
#include "render/assets/mesh/mesh_geometry.h"
#include "render/assets/mesh/unit_vector.h"

#include <cfloat>
#include <numbers>
#include <numeric>

// The normals and tangents of mesh_geometry.h.
namespace sheen::assets {
namespace {

/// Formula 4.4.46 of Abramowitz and Stegun, which is as exact as a float, and several times as quick as std::acos.
inline float angleOfCosine(float cosine) {
    const float size = std::min(1.0f, std::abs(cosine));
    const float square = size * size;
    const float low = 1.5707963050f - 0.2145988016f * size + square * (0.0889789874f - 0.0501743046f * size);
    const float high = 0.0308918810f - 0.0170881256f * size + square * (0.0066700901f - 0.0012624911f * size);
    const float angle = std::sqrt(1 - size) * (low + square * square * high);
    return cosine < 0 ? std::numbers::pi_v<float> - angle : angle;
}

/// 0 for a vector that is too short or too long to have a direction.
inline float inverseLength(const glm::vec3& vector) {
    const float squared = glm::dot(vector, vector);
    return squared > FLT_MIN && squared < FLT_MAX ? 1 / std::sqrt(squared) : 0;
}

struct MeshTriangle {
    MeshTriangle(const Mesh& mesh, std::size_t triangle)
        : vertices(&mesh.indices[3 * triangle]), edge1(mesh.positions[vertices[1]] - mesh.positions[vertices[0]]),
          edge2(mesh.positions[vertices[2]] - mesh.positions[vertices[0]]),
          edge3(mesh.positions[vertices[2]] - mesh.positions[vertices[1]]) {}

    glm::vec3 angles() const {
        const float first = inverseLength(edge1);
        const float second = inverseLength(edge2);
        const float third = inverseLength(edge3);
        return {angleOfCosine(glm::dot(edge1, edge2) * first * second),
                angleOfCosine(-glm::dot(edge1, edge3) * first * third),
                angleOfCosine(glm::dot(edge2, edge3) * second * third)};
    }

    /// The directions in which u and v grow. The second has any length.
    std::pair<glm::vec3, glm::vec3> uvDirections(const std::vector<glm::vec2>& uvs) const {
        const glm::vec2 step1 = uvs[vertices[1]] - uvs[vertices[0]];
        const glm::vec2 step2 = uvs[vertices[2]] - uvs[vertices[0]];
        const float side = glm::sign(step1.x * step2.y - step2.x * step1.y);
        return {unitOrZero((edge1 * step2.y - edge2 * step1.y) * side), (edge2 * step1.x - edge1 * step2.x) * side};
    }

    const std::uint32_t* vertices;
    glm::vec3 edge1; ///< From the first corner to the second.
    glm::vec3 edge2; ///< From the first to the third.
    glm::vec3 edge3; ///< From the second to the third.
};

/// Gives each corner the value that `valueOf` has for it. A vertex whose corners disagree is copied. Returns each
/// vertex's value, and the vertices that the copies were made from.
template <class ValueOf>
auto splitByCorner(Mesh& mesh, ValueOf valueOf) {
    constexpr std::uint32_t unset = UINT32_MAX;
    constexpr std::uint32_t last = 0;
    std::vector<decltype(valueOf(0))> values(mesh.positions.size());
    std::vector<std::uint32_t> nextCopies(mesh.positions.size(), unset);
    std::vector<std::uint32_t> originals;
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const auto value = valueOf(corner);
        std::uint32_t vertex = mesh.indices[corner];
        if (nextCopies[vertex] == unset) {
            nextCopies[vertex] = last;
            values[vertex] = value;
        }
        while (values[vertex] != value && nextCopies[vertex] != last)
            vertex = nextCopies[vertex];
        if (values[vertex] != value) {
            vertex = nextCopies[vertex] = static_cast<std::uint32_t>(values.size());
            values.push_back(value);
            nextCopies.push_back(last);
            originals.push_back(mesh.indices[corner]);
        }
        mesh.indices[corner] = vertex;
    }
    forEachAttribute(mesh, [&](auto& list) {
        list.reserve(list.empty() ? 0 : values.size());
        for (std::size_t copy = 0; copy < originals.size() && !list.empty(); ++copy)
            list.push_back(list[originals[copy]]);
    });
    return std::pair(std::move(values), std::move(originals));
}

glm::vec3 anyTangentTo(glm::vec3 normal) {
    return unitOrZero(glm::cross(normal, std::abs(normal.y) < 0.99f ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, 1)));
}

/// For each vertex, the first with which it shares a tangent.
std::vector<std::uint32_t> tangentPointsOf(const Mesh& mesh, TangentSeams seams, Welded welded) {
    int lists = 0;
    forEachAttribute(mesh, [&](const auto& list) { lists += !list.empty(); });
    if (welded == Welded::Yes && seams == TangentSeams::Split && lists == 3) {
        std::vector<std::uint32_t> points(mesh.positions.size());
        std::iota(points.begin(), points.end(), 0);
        return points;
    }
    const auto uvOf = [&](std::size_t vertex) {
        return seams == TangentSeams::Split ? mesh.uvs[0][vertex] : glm::vec2(0);
    };
    return firstOfSame(
        mesh.positions.size(),
        [&](std::size_t vertex) {
            return hashOfVector(mesh.positions[vertex], hashOfVector(mesh.normals[vertex], hashOfVector(uvOf(vertex))));
        },
        [&](std::uint32_t a, std::uint32_t b) {
            return mesh.positions[a] == mesh.positions[b] && mesh.normals[a] == mesh.normals[b] && uvOf(a) == uvOf(b);
        });
}

} // namespace

void calculateNormals(Mesh& mesh, std::span<const std::int64_t> groups, float smoothingAngle, NormalWeight weight) {
    const std::vector<std::uint32_t> pointOfVertex = firstOfSame(
        mesh.positions.size(),
        [&](std::size_t vertex) {
            return hashOfVector(mesh.positions[vertex], static_cast<std::uint64_t>(groups[vertex]));
        },
        [&](std::uint32_t a, std::uint32_t b) {
            return mesh.positions[a] == mesh.positions[b] && groups[a] == groups[b];
        });
    // The corners of point n are those from starts[n] to starts[n + 1].
    std::vector<std::uint32_t> starts(pointOfVertex.size() + 2);
    for (const std::uint32_t vertex : mesh.indices)
        ++starts[pointOfVertex[vertex] + 2];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<std::uint32_t> corners(mesh.indices.size());
    for (std::uint32_t corner = 0; corner < corners.size(); ++corner)
        corners[starts[pointOfVertex[mesh.indices[corner]] + 1]++] = corner;

    struct Facet {
        glm::vec3 normal;
        glm::vec3 weights; ///< At each corner.
    };
    const bool byArea = weight == NormalWeight::Area || weight == NormalWeight::AreaAndAngle;
    const bool byAngle = weight == NormalWeight::Angle || weight == NormalWeight::AreaAndAngle;
    std::vector<Facet> facets(corners.size() / 3);
    forEachIndex(facets.size(), [&](std::size_t index) {
        const MeshTriangle triangle(mesh, index);
        const glm::vec3 cross = glm::cross(triangle.edge1, triangle.edge2);
        facets[index] = {unitOrZero(cross),
                         (byArea ? glm::length(cross) : 1) * (byAngle ? triangle.angles() : glm::vec3(1))};
    });
    // The margin keeps rounding from splitting a flat face.
    const float leastCosine = std::cos(glm::radians(smoothingAngle)) - 1e-5f;
    std::vector<glm::vec3> normals(corners.size());
    forEachIndex(pointOfVertex.size(), [&](std::size_t point) {
        const auto around = std::span(corners).subspan(starts[point], starts[point + 1] - starts[point]);
        for (const std::uint32_t corner : around) {
            glm::vec3 sum(0);
            for (const std::uint32_t other : around.first(groups[point] < 0 ? 0 : around.size())) {
                const Facet& facet = facets[other / 3];
                if (glm::dot(facet.normal, facets[corner / 3].normal) >= leastCosine)
                    sum += facet.normal * facet.weights[static_cast<int>(other % 3)];
            }
            sum = unitOrZero(sum);
            normals[corner] = sum == glm::vec3(0) ? mesh.normals[mesh.indices[corner]] : sum;
        }
    });
    mesh.normals = splitByCorner(mesh, [&](std::size_t corner) { return normals[corner]; }).first;
}

void calculateTangents(Mesh& mesh, TangentSeams seams, Welded welded) {
    mesh.tangents.clear();
    if (std::ranges::adjacent_find(mesh.uvs[0], std::not_equal_to()) == mesh.uvs[0].end()) {
        mesh.tangents.resize(mesh.positions.size());
        forEachIndex(mesh.tangents.size(), [&](std::size_t vertex) {
            mesh.tangents[vertex] = {anyTangentTo(mesh.normals[vertex]), -1};
        });
        return;
    }
    const std::vector<std::uint32_t> points = tangentPointsOf(mesh, seams, welded);
    // Each point has one sum for either sign of w. A thread takes some of the points, and the triangles that have them.
    std::vector<std::array<glm::vec3, 2>> sums(points.size(), {glm::vec3(0), glm::vec3(0)});
    std::vector<std::uint8_t> isPositive(mesh.indices.size());
    forEachShare(points.size(), fewSharesFor(points.size()), [&](std::size_t begin, std::size_t end) {
        const auto isOwn = [&](std::size_t corner) { return points[mesh.indices[corner]] - begin < end - begin; };
        for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
            if (!isOwn(first) && !isOwn(first + 1) && !isOwn(first + 2))
                continue;
            const MeshTriangle triangle(mesh, first / 3);
            const auto [alongU, alongV] = triangle.uvDirections(mesh.uvs[0]);
            const glm::vec3 angles = triangle.angles();
            for (int step = 0; step < 3; ++step) {
                if (!isOwn(first + step))
                    continue;
                const glm::vec3 normal = mesh.normals[triangle.vertices[step]];
                const glm::vec3 tangent = alongU - normal * glm::dot(normal, alongU);
                const bool side = glm::dot(glm::cross(normal, tangent), alongV) > 0;
                isPositive[first + step] = side;
                sums[points[triangle.vertices[step]]][side] += tangent * (inverseLength(tangent) * angles[step]);
            }
        }
    });
    const auto [sides, originals] = splitByCorner(mesh, [&](std::size_t corner) -> std::uint8_t {
        if (isPositive[corner])
            return true;
        // A triangle with no area in UV space takes after its neighbours.
        const std::array<glm::vec3, 2>& sum = sums[points[mesh.indices[corner]]];
        return sum[0] == glm::vec3(0) && sum[1] != glm::vec3(0);
    });
    mesh.tangents.resize(sides.size());
    forEachIndex(sides.size(), [&, &sides = sides, &originals = originals](std::size_t vertex) {
        const std::uint32_t point = points[vertex < points.size() ? vertex : originals[vertex - points.size()]];
        const glm::vec3 tangent = unitOrZero(sums[point][sides[vertex]]);
        mesh.tangents[vertex] = {tangent == glm::vec3(0) ? anyTangentTo(mesh.normals[vertex]) : tangent,
                                 sides[vertex] ? 1 : -1};
    });
}

} // namespace sheen::assets
