#include "render/assets/texture/import_settings.h"

#include "render/assets/texture/image_edits.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace sheen::assets {
namespace {

/// How many texels high white stands above black, at a height scale of 1.
constexpr float fullHeightInTexels = 32;

float greyOf(glm::vec4 color) {
    return (color.r + color.g + color.b) / 3;
}

Image normalsFromHeights(const Image& image, const ImportSettings& settings) {
    const auto fit = [](int index, int size, Wrap wrap) {
        return wrap == Wrap::Repeat ? (index + size) % size : std::clamp(index, 0, size - 1);
    };
    const auto height = [&](int x, int y) {
        return greyOf(
            image.pixel(fit(x, image.width, settings.sampling.wrapU), fit(y, image.height, settings.sampling.wrapV)));
    };
    const auto slope = [&](int x, int y, int dx, int dy) {
        return (height(x + dx, y + dy) - height(x - dx, y - dy)) / 2;
    };
    Image normals = Image::blank(image.width, image.height, PixelFormat::Rgba8);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            glm::vec2 slopes(slope(x, y, 1, 0), slope(x, y, 0, 1));
            if (settings.smoothHeight)
                slopes = slopes / 2.0f + glm::vec2(slope(x, y - 1, 1, 0) + slope(x, y + 1, 1, 0),
                                                   slope(x - 1, y, 0, 1) + slope(x + 1, y, 0, 1)) /
                                             4.0f;
            const glm::vec3 normal = glm::normalize(glm::vec3(-slopes * settings.heightScale * fullHeightInTexels, 1));
            normals.setPixel(x, y, {normal * 0.5f + 0.5f, 1});
        }
    }
    return normals;
}

} // namespace

void applyImportSettings(Image& image, const ImportSettings& settings) {
    // For other shapes the largest side is that of a face or slice.
    while (settings.shape == glsl::TextureShape::Flat &&
           std::max(image.width, image.height) >= 2 * settings.largestSide)
        image = halvedImage(image);
    if (settings.normalMap) {
        if (settings.fromHeight)
            image = normalsFromHeights(image, settings);
        changePixels(image, [&](glm::vec4 normal) {
            return glm::vec4(1, settings.flipGreen ? 1 - normal.y : normal.y, 1, normal.x);
        });
    } else if (settings.alpha != ImportSettings::Alpha::Source) {
        changePixels(image, [&](glm::vec4 color) {
            return glm::vec4(glm::vec3(color), settings.alpha == ImportSettings::Alpha::None ? 1 : greyOf(color));
        });
    }
}

} // namespace sheen::assets
