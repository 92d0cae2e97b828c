#pragma once

#include "render/assets/texture/unity_formats.h"
#include "render/assets/values/image.h"

// Pixels as Unity stores them in its own files. Neither function takes a crunched format.
namespace sheen::assets {

std::size_t storedImageBytes(const UnityTextureFormat& format, std::size_t width, std::size_t height);

/// `bytes` must have at least storedImageBytes().
Image readStoredImage(std::string_view bytes, const UnityTextureFormat& format, int width, int height);

} // namespace sheen::assets
