#include "render/assets/values/cube_direction.h"

#include <glm/common.hpp>

#include <algorithm>

namespace sheen::assets {

glm::vec3 cubeDirection(int face, float s, float t) {
    const float right = 2 * s - 1;
    const float down = 2 * t - 1;
    switch (face) {
    case 0: return {1, -down, -right};
    case 1: return {-1, -down, right};
    case 2: return {right, 1, down};
    case 3: return {right, -1, -down};
    case 4: return {right, -down, 1};
    default: return {-right, -down, -1};
    }
}

CubePoint cubePointOf(glm::vec3 direction) {
    const glm::vec3 size = glm::abs(direction);
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    const int face = 2 * axis + (direction[axis] < 0 ? 1 : 0);
    const glm::vec3 point = direction / size[axis];
    const glm::vec2 onFace[] = {{-point.z, -point.y}, {point.z, -point.y}, {point.x, point.z},
                                {point.x, -point.z},  {point.x, -point.y}, {-point.x, -point.y}};
    return {face, onFace[face] * 0.5f + 0.5f};
}

} // namespace sheen::assets
