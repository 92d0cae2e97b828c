#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace sheen::assets {

/// The direction, not normalised, through a point of a face's unit square. Faces are in the order
/// +X -X +Y -Y +Z -Z, with rows as OpenGL takes them.
glm::vec3 cubeDirection(int face, float s, float t);

struct CubePoint {
    int face = 0;
    glm::vec2 uv{0};
};

/// The inverse of cubeDirection().
CubePoint cubePointOf(glm::vec3 direction);

} // namespace sheen::assets
