#pragma once

#include "render/assets/texture/texture.h"

namespace sheen::assets {

/// Whether the name is that of one of Unity's own texture files: .cubemap, .texture2D or .asset.
bool isTextureAsset(const std::string& path);

/// The largest mip level of the file's cubemap or 2D texture.
Result<Texture> readTextureAsset(const std::string& path);

} // namespace sheen::assets
