#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace sheen::assets {

/// Cuts a polygon into triangles of the same winding, and appends their corners, counted from `first`.
void triangulate(std::span<const glm::vec3> corners, std::uint32_t first, std::vector<std::uint32_t>& indices);

} // namespace sheen::assets
