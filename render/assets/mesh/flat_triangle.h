#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cmath>

namespace sheen::assets {

/// A triangle on a grid of unit cells, such as a texture's.
struct FlatTriangle {
    std::array<glm::vec2, 3> corners;

    /// Twice its area, with the sign of its winding.
    float cross() const { return glm::determinant(glm::mat2(corners[1] - corners[0], corners[2] - corners[0])); }
    glm::vec2 at(glm::vec3 weights) const { return glm::mat3x2(corners[0], corners[1], corners[2]) * weights; }

    /// The barycentric weights of a point, inside it or not. It must have an area.
    glm::vec3 weightsOf(glm::vec2 point) const;
    /// Those of its own point that is nearest to that one.
    glm::vec3 nearestTo(glm::vec2 point) const;

    /// Calls `visit(cell, weights, distance)` for each cell whose middle is inside it or within `reach` of it.
    template <class Visit>
    void forEachCell(float reach, Visit visit) const {
        if (!std::isnormal(cross()))
            return;
        const glm::ivec2 from = glm::ceil(glm::min(corners[0], glm::min(corners[1], corners[2])) - reach - 0.5f);
        const glm::ivec2 to = glm::floor(glm::max(corners[0], glm::max(corners[1], corners[2])) + reach - 0.5f);
        for (glm::ivec2 cell = from; cell.y <= to.y; ++cell.y) {
            for (cell.x = from.x; cell.x <= to.x; ++cell.x) {
                const glm::vec2 middle = glm::vec2(cell) + 0.5f;
                const glm::vec3 weights = nearestTo(middle);
                const bool isInside = weights.x > 0 && weights.y > 0 && weights.z > 0;
                const float distance = isInside ? 0 : glm::distance(at(weights), middle);
                if (isInside || distance < reach)
                    visit(cell, weights, distance);
            }
        }
    }
};

} // namespace sheen::assets
