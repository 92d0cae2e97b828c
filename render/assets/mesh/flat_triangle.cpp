#include "render/assets/mesh/flat_triangle.h"

#include <algorithm>
#include <cfloat>

namespace sheen::assets {

glm::vec3 FlatTriangle::weightsOf(glm::vec2 point) const {
    const glm::vec2 along =
        glm::inverse(glm::mat2(corners[1] - corners[0], corners[2] - corners[0])) * (point - corners[0]);
    return {1 - along.x - along.y, along};
}

glm::vec3 FlatTriangle::nearestTo(glm::vec2 point) const {
    glm::vec3 weights = weightsOf(point);
    if (weights.x >= 0 && weights.y >= 0 && weights.z >= 0)
        return weights;
    float least = FLT_MAX;
    for (int side = 0; side < 3; ++side) {
        const int next = (side + 1) % 3;
        const glm::vec2 edge = corners[next] - corners[side];
        const float share = std::clamp(glm::dot(point - corners[side], edge) / glm::dot(edge, edge), 0.0f, 1.0f);
        if (const float distance = glm::distance(corners[side] + edge * share, point); distance < least) {
            least = distance;
            weights = glm::vec3(0);
            weights[side] = 1 - share;
            weights[next] = share;
        }
    }
    return weights;
}

} // namespace sheen::assets
