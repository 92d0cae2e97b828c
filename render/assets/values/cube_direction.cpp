#include "render/assets/values/cube_direction.h"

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

} // namespace sheen::assets
