#include "render/assets/texture/image_edits.h"

#include "render/assets/values/parallel_rows.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace sheen::assets {
namespace {

/// Two sweeps find the nearest visible pixel by city-block distance: one from below and left, one from the other way.
template <class Channel>
void dilateChannels(Image& image) {
    constexpr std::size_t colorBytes = 3 * sizeof(Channel);
    constexpr std::size_t pixelBytes = 4 * sizeof(Channel);
    constexpr std::uint16_t unreached = 0xFFFF;
    std::byte* const pixels = image.bytes.data();
    const std::ptrdiff_t width = image.width;
    const std::ptrdiff_t count = width * image.height;
    const auto isVisible = [&](std::ptrdiff_t index) {
        Channel alpha;
        std::memcpy(&alpha, pixels + index * pixelBytes + colorBytes, sizeof alpha);
        return alpha > 0;
    };
    std::ptrdiff_t firstHidden = 0;
    while (firstHidden < count && isVisible(firstHidden))
        ++firstHidden;
    if (firstHidden == count)
        return;

    std::vector<std::uint16_t> distances(count);
    const auto takeIfNearer = [&](std::ptrdiff_t index, std::ptrdiff_t neighbour) {
        if (distances[neighbour] + 1 < distances[index]) {
            distances[index] = distances[neighbour] + 1;
            std::memcpy(pixels + index * pixelBytes, pixels + neighbour * pixelBytes, colorBytes);
        }
    };
    for (std::ptrdiff_t row = 0; row < count; row += width) {
        for (std::ptrdiff_t index = row; index < row + width; ++index) {
            if (isVisible(index))
                continue;
            distances[index] = unreached;
            takeIfNearer(index, row > 0 ? index - width : index);
            takeIfNearer(index, std::max(index - 1, row));
        }
    }
    for (std::ptrdiff_t row = count - width; row >= 0; row -= width) {
        for (std::ptrdiff_t index = row + width - 1; index >= row; --index) {
            takeIfNearer(index, row + width < count ? index + width : index);
            takeIfNearer(index, std::min(index + 1, row + width - 1));
        }
    }
}

} // namespace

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
    forEachRow(height, std::int64_t{width} * height, [&](int y) {
        for (int x = 0; x < width; ++x)
            resized.setPixel(x, y, sampleImage(image, (glm::vec2(x, y) + 0.5f) / glm::vec2(width, height)));
    });
    return resized;
}

void flipRows(Image& image) {
    const std::size_t rowBytes = image.bytes.size() / image.height;
    std::byte* const rows = image.bytes.data();
    for (int y = 0; y < image.height / 2; ++y)
        std::swap_ranges(rows + y * rowBytes, rows + (y + 1) * rowBytes, rows + (image.height - 1 - y) * rowBytes);
}

void turnUpright(Image& image, int orientation) {
    if (orientation < 2 || orientation > 8)
        return;
    const bool transposes = orientation >= 5;
    const bool startsAtRight = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool startsAtBottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Image upright =
        Image::blank(transposes ? image.height : image.width, transposes ? image.width : image.height, image.format);
    const std::size_t pixelBytes = image.bytes.size() / image.width / image.height;
    forEachRow(upright.height, std::int64_t{image.width} * image.height, [&](int y) {
        const int fromTop = upright.height - 1 - y;
        for (int x = 0; x < upright.width; ++x) {
            const glm::ivec2 along = transposes ? glm::ivec2(fromTop, x) : glm::ivec2(x, fromTop);
            const std::size_t column = startsAtRight ? image.width - 1 - along.x : along.x;
            const std::size_t row = startsAtBottom ? along.y : image.height - 1 - along.y;
            std::memcpy(&upright.bytes[(static_cast<std::size_t>(y) * upright.width + x) * pixelBytes],
                        &image.bytes[(row * image.width + column) * pixelBytes], pixelBytes);
        }
    });
    image = std::move(upright);
}

void dilateColors(Image& image) {
    if (image.format == PixelFormat::Rgba8)
        dilateChannels<std::uint8_t>(image);
    else if (image.format == PixelFormat::Rgba16)
        dilateChannels<std::uint16_t>(image);
    else
        dilateChannels<float>(image);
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
