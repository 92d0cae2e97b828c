#pragma once

#include "render/assets/values/image.h"

#include <glm/vec2.hpp>

#include <vector>

namespace sheen::assets {

/// Bilinear, and clamped at the edges unless `repeatU`.
glm::vec4 sampleImage(const Image& image, glm::vec2 uv, bool repeatU = false);

/// Samples the image once for each new pixel. See also resampledImage().
Image resizedImage(const Image& image, int width, int height, PixelFormat format);
void flipRows(Image& image);

/// Turns and mirrors a picture that was stored with that EXIF orientation, from 1 to 8.
void turnUpright(Image& image, int orientation);

/// Gives each fully transparent pixel the colour of the nearest that is not, so that filtering shows no fringe.
void dilateColors(Image& image);

/// Equal cells, read like text: left to right, from the top row down.
std::vector<Image> cutIntoCells(const Image& image, int columns, int rows);

/// Images of one size and format, from left to right.
Image joinSideBySide(const std::vector<Image>& cells);

} // namespace sheen::assets
