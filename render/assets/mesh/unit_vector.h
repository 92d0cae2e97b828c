#pragma once

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <cmath>

namespace sheen::assets {

inline glm::vec3 unitOrZero(glm::vec3 vector) {
    const float length = glm::length(vector);
    return length > 1e-20f && std::isfinite(length) ? vector / length : glm::vec3(0);
}

} // namespace sheen::assets
