#pragma once

#include "render/assets/values/image.h"
#include "render/assets/values/parallel_rows.h"

#include <span>

// Whole rows at a time, which is many times quicker than Image::pixel().
namespace sheen::assets {

/// With `Srgb`, the colours of an 8-bit image are read as linear light, and written from it.
enum class ByteCoding { Plain, Srgb };

void loadRow(const Image& image, int y, std::span<glm::vec4> row, ByteCoding coding = ByteCoding::Plain);
void storeRow(Image& image, int y, std::span<const glm::vec4> row, ByteCoding coding = ByteCoding::Plain);

/// Replaces each pixel with `change(pixel)`, on several threads at once.
template <class Change>
void changePixels(Image& image, Change change) {
    forEachRow(image.height, std::int64_t{image.width} * image.height, [&](int y) {
        std::vector<glm::vec4> row(image.width);
        loadRow(image, y, row);
        for (glm::vec4& pixel : row)
            pixel = change(pixel);
        storeRow(image, y, row);
    });
}

} // namespace sheen::assets
