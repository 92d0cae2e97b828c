#pragma once

#include "render/assets/texture/import_settings.h"
#include "render/assets/texture/texture_source.h"

namespace sheen::assets {

/// `settings`, with those that the source states in their place.
ImportSettings overridden(ImportSettings settings, const TextureSource& source);

Result<Texture> loadTexture(const TextureSource& source, glsl::TextureShape shape);

/// The files that loadTexture() reads or seeks.
std::vector<std::string> filesOf(const TextureSource& source);

} // namespace sheen::assets
