#pragma once

#include "render/assets/texture/texture.h"

namespace sheen::assets {

/// Whether the name is that of a file in which Unity stores pixels: .cubemap, .texture2D, .asset or .mat.
bool isTextureAsset(const std::string& path);

/// The largest mip level of the file's first texture.
Result<Texture> readTextureAsset(const std::string& path);

} // namespace sheen::assets
