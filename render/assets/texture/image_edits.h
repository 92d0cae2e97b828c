#pragma once

#include "render/assets/texture/image.h"

#include <glm/vec2.hpp>

#include <vector>

namespace sheen::assets {

/// Replaces each pixel with `change(pixel)`.
template <class Change>
void changePixels(Image& image, Change change) {
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x)
            image.setPixel(x, y, change(image.pixel(x, y)));
    }
}

/// Bilinear, and clamped at the edges unless `repeatU`.
glm::vec4 sampleImage(const Image& image, glm::vec2 uv, bool repeatU = false);

Image halvedImage(const Image& image);
Image resizedImage(const Image& image, int width, int height, PixelFormat format);
void flipRows(Image& image);

/// Equal cells, read like text: left to right, from the top row down.
std::vector<Image> cutIntoCells(const Image& image, int columns, int rows);

/// Images of one size and format, from left to right.
Image joinSideBySide(const std::vector<Image>& cells);

} // namespace sheen::assets
