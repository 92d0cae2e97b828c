#include "render/pipeline/tracing/texels.h"

#include "render/assets/mesh/flat_triangle.h"
#include "render/assets/values/parallel_rows.h"

#include <algorithm>

namespace sheen::pipeline {
namespace {

/// A bilinear read takes texels up to one step away along each axis.
constexpr float bilinearReach = 1.42f;

/// One of a body's triangles, in the world and in the lightmap.
class PlacedTriangle {
public:
    PlacedTriangle(const StaticBody& body, int first, glm::ivec2 size) {
        const assets::Mesh& mesh = *body.place.mesh;
        const glm::mat3 axes(body.matrix);
        // Unlike the inverse, the cofactors exist when a scale is zero.
        const glm::mat3 toNormal =
            glm::mat3(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1]));
        const float side = glm::determinant(axes) < 0 ? -1 : 1;
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint32_t vertex = mesh.indices[first + corner];
            flat.corners[corner] = body.texelAt(first + corner, size);
            m_points[corner] = body.matrix * glm::vec4(mesh.positions[vertex], 1);
            m_normals[corner] = glm::normalize(toNormal * mesh.normals[vertex]) * side;
        }
        const glm::mat2x3 edges(m_points[1] - m_points[0], m_points[2] - m_points[0]);
        m_steps = edges * glm::inverse(glm::mat2(flat.corners[1] - flat.corners[0], flat.corners[2] - flat.corners[0]));
        m_face = glm::normalize(glm::cross(glm::dvec3(edges[0]), glm::dvec3(edges[1]))) * double{side};
    }

    bool hasArea() const { return std::isfinite(m_face.x); }

    /// `weights` are those of its point that is nearest to the texel's middle.
    Texel texelAt(glm::ivec2 cell, glm::vec3 weights) const {
        // A point on the very edge would lie in the plane of the wall that meets it there.
        constexpr float inset = 0.05f;
        const glm::vec3 middle(1.0f / 3);
        weights = glm::mix(weights, middle, std::min(inset / glm::distance(flat.at(weights), flat.at(middle)), 1.0f));
        glm::vec3 normal = glm::normalize(m_normals * weights);
        // Past the edge of a chart a curve goes on turning. Without that its light would level off there, as a seam.
        const glm::vec3 onwards = glm::normalize(m_normals * flat.weightsOf(glm::vec2(cell) + 0.5f));
        if (glm::dot(onwards, normal) > 0.97f)
            normal = onwards;
        Texel texel{m_points * weights, std::isfinite(normal.x) ? normal : m_face, m_steps};
        // Raised to where the normals say that the surface is, or its facets would shadow each other (Hanika, 2021).
        float lift = 0;
        for (int corner = 0; corner < 3; ++corner)
            lift += weights[corner] * std::max(0.0f, glm::dot(m_points[corner] - texel.position, m_normals[corner]));
        const glm::vec3 outwards = glm::dot(m_face, texel.normal) < 0 ? -m_face : m_face;
        texel.position += outwards * (std::min(lift, texel.width()) + clearanceAt(texel.position));
        return texel;
    }

    assets::FlatTriangle flat;

private:
    glm::mat3 m_points{0};
    glm::mat3 m_normals{0};
    glm::mat2x3 m_steps{0};
    glm::vec3 m_face{0};
};

/// A texel that is partly behind a wall or under a box is seen only where it is not, so it gathers its light there.
void moveOutFromBehind(Texel& texel, const RayScene& rays) {
    std::optional<Hit> nearest;
    glm::vec3 way(0);
    for (int around = 0; around < 9; ++around) {
        const glm::vec3 offset = texel.steps * glm::vec2(around % 3 - 1, around / 3 - 1);
        const float length = glm::length(offset);
        const std::optional<Hit> hit = length > 0 ? rays.cast({texel.position, offset / length, length}) : std::nullopt;
        if (hit && hit->isBack && (!nearest || hit->distance < nearest->distance)) {
            nearest = hit;
            way = offset / length;
        }
    }
    if (nearest)
        texel.position += way * (nearest->distance + 0.02f * texel.width() + 4 * clearanceAt(texel.position));
}

bool areJoined(const Texel& one, const Texel& other, const RayScene& rays) {
    const float width = one.width();
    if (!one.isNear(other) || glm::dot(one.normal, other.normal) < 0.8f)
        return false;
    const glm::vec3 from = one.position + one.normal * (width / 8);
    const glm::vec3 offset = other.position + other.normal * (width / 8) - from;
    const float length = glm::length(offset);
    return !(length > 0) || !rays.cast({from, offset / length, length});
}

} // namespace

std::vector<Texel> placeTexels(const StaticScene& scene, const RayScene& rays, const std::stop_token& stop) {
    const glm::ivec2 size = scene.size;
    std::vector<Texel> texels(scene.surfaces.size());
    std::vector<float> gaps(texels.size(), bilinearReach);
    for (int index = 0; index < std::ssize(scene.bodies) && !stop.stop_requested(); ++index) {
        const StaticBody& body = scene.bodies[index];
        for (int first = 0; body.lightmapScale > 0 && first < std::ssize(body.place.mesh->indices); first += 3) {
            const PlacedTriangle triangle(body, first, size);
            if (!triangle.hasArea())
                continue;
            triangle.flat.forEachCell(bilinearReach, [&](glm::ivec2 cell, glm::vec3 weights, float gap) {
                const int place = cell.y * size.x + cell.x;
                if (cell != glm::clamp(cell, glm::ivec2(0), size - 1) || gap >= gaps[place])
                    return;
                gaps[place] = gap;
                texels[place] = triangle.texelAt(cell, weights);
                texels[place].body = index;
            });
        }
    }
    const auto forEachTexel = [&](auto work) {
        assets::forEachRow(size.y, std::ssize(texels), [&](int row) {
            for (int column = 0; column < size.x && !stop.stop_requested(); ++column) {
                if (texels[row * size.x + column].body >= 0)
                    work(row * size.x + column, glm::ivec2(column, row));
            }
        });
    };
    forEachTexel([&](int place, glm::ivec2) {
        Texel& texel = texels[place];
        moveOutFromBehind(texel, rays);
        texel.isCovered = rays.cast({texel.position, texel.normal, 0.75f * texel.width()}).has_value();
    });
    forEachTexel([&](int place, glm::ivec2 cell) {
        texels[place].links = {cell.x + 1 < size.x && areJoined(texels[place], texels[place + 1], rays),
                               cell.y + 1 < size.y && areJoined(texels[place], texels[place + size.x], rays)};
    });
    return texels;
}

} // namespace sheen::pipeline
