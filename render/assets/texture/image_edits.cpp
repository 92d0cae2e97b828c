#include "render/assets/texture/image_edits.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace sheen::assets {

glm::vec4 sampleImage(const Image& image, glm::vec2 uv, bool repeatU) {
    const glm::vec2 position = uv * glm::vec2(image.width, image.height) - 0.5f;
    const glm::ivec2 cell(glm::floor(position));
    const glm::vec2 weight = position - glm::vec2(cell);
    const auto texel = [&](int right, int up) {
        const int x = cell.x + right;
        return image.pixel(repeatU ? (x + image.width) % image.width : std::clamp(x, 0, image.width - 1),
                           std::clamp(cell.y + up, 0, image.height - 1));
    };
    return glm::mix(glm::mix(texel(0, 0), texel(1, 0), weight.x), glm::mix(texel(0, 1), texel(1, 1), weight.x),
                    weight.y);
}

Image resizedImage(const Image& image, int width, int height, PixelFormat format) {
    Image resized = Image::blank(width, height, format);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            resized.setPixel(x, y, sampleImage(image, (glm::vec2(x, y) + 0.5f) / glm::vec2(width, height)));
    }
    return resized;
}

Image halvedImage(const Image& image) {
    return resizedImage(image, std::max(image.width / 2, 1), std::max(image.height / 2, 1), image.format);
}

void flipRows(Image& image) {
    const std::size_t rowBytes = image.bytes.size() / image.height;
    std::byte* const rows = image.bytes.data();
    for (int y = 0; y < image.height / 2; ++y)
        std::swap_ranges(rows + y * rowBytes, rows + (y + 1) * rowBytes, rows + (image.height - 1 - y) * rowBytes);
}

std::vector<Image> cutIntoCells(const Image& image, int columns, int rows) {
    const std::size_t rowBytes = image.bytes.size() / image.height;
    std::vector<Image> cells;
    for (int index = 0; index < columns * rows; ++index) {
        Image& cell = cells.emplace_back(Image::blank(image.width / columns, image.height / rows, image.format));
        const std::size_t cellRowBytes = cell.bytes.size() / cell.height;
        const std::byte* corner = image.bytes.data() + (image.height - (index / columns + 1) * cell.height) * rowBytes +
                                  index % columns * cellRowBytes;
        for (int y = 0; y < cell.height; ++y)
            std::copy_n(corner + y * rowBytes, cellRowBytes, cell.bytes.data() + y * cellRowBytes);
    }
    return cells;
}

Image joinSideBySide(const std::vector<Image>& cells) {
    const Image& first = cells.front();
    Image joined = Image::blank(first.width * static_cast<int>(cells.size()), first.height, first.format);
    const std::size_t cellRowBytes = first.bytes.size() / first.height;
    std::byte* out = joined.bytes.data();
    for (int y = 0; y < first.height; ++y) {
        for (const Image& cell : cells)
            out = std::copy_n(cell.bytes.data() + y * cellRowBytes, cellRowBytes, out);
    }
    return joined;
}

} // namespace sheen::assets
