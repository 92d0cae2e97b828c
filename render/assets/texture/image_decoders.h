#pragma once

#include "render/assets/base/codes.h"
#include "render/assets/texture/image_file.h"

#include <cstdint>
#include <string_view>

// What image_file.cpp chooses between. Errors have no location.
namespace sheen::assets {

/// `format` is Qt's name for PNG, JPEG, BMP or GIF.
Result<Image> decodeWithQt(std::string_view bytes, std::string_view format, const DecodeOptions& options);
Result<Image> decodeTiff(std::string_view bytes, const DecodeOptions& options);
Result<Image> decodePsd(std::string_view bytes, const DecodeOptions& options);
Result<Image> decodeTga(std::string_view bytes);
Result<Image> decodeRadiance(std::string_view bytes);
Result<Image> decodeExr(std::string_view bytes);
Result<std::string> encodeExr(const Image& image);
/// As PNG, or else JPEG.
Result<std::string> encodeWithQt(const Image& image, bool png);

bool looksLikeTga(std::string_view bytes);

Result<void> checkImageSize(std::int64_t width, std::int64_t height);
tl::unexpected<Diagnostic> truncatedImage();

/// Copies pixels whose first row is the top one.
Image imageFromTopDown(const void* pixels, int width, int height, PixelFormat format);

} // namespace sheen::assets
