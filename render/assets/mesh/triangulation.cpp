#include "render/assets/mesh/triangulation.h"

#include <algorithm>
#include <numeric>

namespace sheen::assets {

void triangulate(std::span<const glm::vec3> corners, std::uint32_t first, std::vector<std::uint32_t>& indices) {
    if (corners.size() == 3) {
        indices.insert(indices.end(), {first, first + 1, first + 2});
        return;
    }
    glm::vec3 normal(0);
    for (std::size_t corner = 2; corner < corners.size(); ++corner)
        normal += glm::cross(corners[corner - 1] - corners[0], corners[corner] - corners[0]);
    const auto turn = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        return glm::dot(glm::cross(corners[b] - corners[a], corners[c] - corners[a]), normal);
    };

    // Ear clipping, which makes a fan of a convex polygon.
    std::vector<std::uint32_t> left(corners.size());
    std::iota(left.begin(), left.end(), 0);
    for (std::size_t at = 1, misses = 0; left.size() >= 3; at %= left.size()) {
        const std::uint32_t a = left[(at + left.size() - 1) % left.size()];
        const std::uint32_t b = left[at];
        const std::uint32_t c = left[(at + 1) % left.size()];
        const auto isInside = [&](std::uint32_t other) {
            return corners[other] != corners[a] && corners[other] != corners[b] && corners[other] != corners[c] &&
                   turn(a, b, other) >= 0 && turn(b, c, other) >= 0 && turn(c, a, other) >= 0;
        };
        // A polygon that crosses itself may have no ear.
        if (misses < left.size() && (!(turn(a, b, c) > 0) || std::ranges::any_of(left, isInside))) {
            ++misses;
            ++at;
            continue;
        }
        indices.insert(indices.end(), {first + a, first + b, first + c});
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
        misses = misses < left.size() ? 0 : misses;
    }
}

} // namespace sheen::assets
