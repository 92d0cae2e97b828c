#pragma once

#include "render/assets/values/pixel_rows.h"

#include <glm/vec2.hpp>

namespace sheen::assets {

enum class ResamplingKernel { Box, Tent, Mitchell, Kaiser };

/// Filters each channel by itself, so that colours under transparent pixels are kept.
Image resampledImage(const Image& image, glm::ivec2 size, PixelFormat format, ResamplingKernel kernel,
                     ByteCoding coding = ByteCoding::Plain);

} // namespace sheen::assets
