#pragma once

#include "render/assets/values/texture_source.h"

namespace sheen::assets {

/// Whether Unity stored the pixels itself: in a .cubemap, .texture2D, .asset or .mat file, or as one object of a file.
bool isTextureAsset(const ImageFile& file);

inline bool isTextureAsset(const std::string& path) {
    return isTextureAsset(ImageFile{path});
}

/// The texture's largest mip level.
Result<Texture> readTextureAsset(const ImageFile& file);

/// The id of the texture that readTextureAsset() reads.
Result<std::int64_t> storedTextureId(const ImageFile& file);

/// Whether a texture with that id is the main object of its file.
bool isMainTextureId(std::int64_t fileId);

} // namespace sheen::assets
