#pragma once

#include "render/assets/texture/image.h"
#include "render/compiler/source/diagnostic.h"

#include <cstdint>
#include <string_view>

// What image_file.cpp chooses between. Errors have no location.
namespace sheen::assets {

Result<Image> decodePsd(std::string_view bytes);
Result<Image> decodeTga(std::string_view bytes);
Result<Image> decodeRadiance(std::string_view bytes);
Result<Image> decodeExr(std::string_view bytes);
Result<std::string> encodeExr(const Image& image);

bool looksLikeTga(std::string_view bytes);

Result<void> checkImageSize(std::int64_t width, std::int64_t height);
tl::unexpected<Diagnostic> truncatedImage();

/// Copies pixels whose first row is the top one.
Image imageFromTopDown(const void* pixels, int width, int height, PixelFormat format);

} // namespace sheen::assets
