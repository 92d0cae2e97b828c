#pragma once

#include <glm/vec2.hpp>

#include <span>
#include <vector>

namespace sheen::assets {

struct Packing {
    glm::ivec2 size{0};
    std::vector<glm::ivec2> corners; ///< The lowest of each rectangle.
};

/// Lays rectangles side by side in a box that is about square.
Packing packRectangles(std::span<const glm::ivec2> sizes);

} // namespace sheen::assets
