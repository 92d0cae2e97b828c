#pragma once

#include "render/assets/texture/import_settings.h"
#include "render/assets/unity/node.h"

// The TextureImporter in a picture's .meta file.
namespace sheen::assets {

/// For the desktop platform. A picture with no readable .meta is left as it is.
ImportSettings readImportSettings(const std::string& asset);

/// From an importer's textureSettings or a texture's m_TextureSettings. Neither says whether there are mipmaps.
Sampling samplingOf(const UnityNode& settings);

std::string textureMeta(const std::string& guid, const ImportSettings& settings);

} // namespace sheen::assets
