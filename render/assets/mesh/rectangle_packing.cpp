#include "render/assets/mesh/rectangle_packing.h"

#include <glm/common.hpp>
#include <stb_rect_pack.h>

#include <algorithm>
#include <cmath>

namespace sheen::assets {
namespace {

Packing packInWidth(std::span<const glm::ivec2> sizes, int width) {
    std::vector<stbrp_rect> rectangles;
    for (const glm::ivec2 size : sizes)
        rectangles.push_back({.w = size.x, .h = size.y});
    std::vector<stbrp_node> nodes(width);
    stbrp_context context;
    stbrp_init_target(&context, width, 1 << 29, nodes.data(), width);
    stbrp_pack_rects(&context, rectangles.data(), static_cast<int>(rectangles.size()));
    Packing packing;
    for (const stbrp_rect& placed : rectangles) {
        packing.corners.emplace_back(placed.x, placed.y);
        packing.size = glm::max(packing.size, {placed.x + placed.w, placed.y + placed.h});
    }
    return packing;
}

} // namespace

Packing packRectangles(std::span<const glm::ivec2> sizes) {
    double area = 0;
    int widest = 1;
    for (const glm::ivec2 size : sizes) {
        area += static_cast<double>(size.x) * size.y;
        widest = std::max(widest, size.x);
    }
    // A few large ones fit far better in some widths than in others, while many fit well in any.
    constexpr std::size_t many = 2000;
    const auto cost = [](glm::dvec2 size) { return size.x * size.y * std::max(size.x, size.y); };
    Packing best;
    for (int attempt = 0; attempt < (sizes.size() < many ? 5 : 1); ++attempt) {
        Packing tried =
            packInWidth(sizes, std::max(widest, static_cast<int>(std::sqrt(area) * (1.04 + 0.1 * attempt))));
        if (attempt == 0 || cost(tried.size) < cost(best.size))
            best = std::move(tried);
    }
    return best;
}

} // namespace sheen::assets
