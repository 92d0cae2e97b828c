#pragma once

#include "render/assets/base/progress.h"
#include "render/assets/texture/import_settings.h"
#include "render/assets/values/texture_source.h"

namespace sheen::assets {

/// `settings`, with those that the source states in their place.
ImportSettings overridden(ImportSettings settings, const TextureSource& source);

/// `stop` is heeded between the steps: decoding, importing the picture, cutting it up, and importing each layer.
/// For a picture within a model, `embedded` has its bytes.
Result<Texture> loadTexture(const TextureSource& source, glsl::TextureShape shape, const std::stop_token& stop = {},
                            std::optional<std::string_view> embedded = {});

/// The files that loadTexture() reads or seeks.
std::vector<std::string> filesOf(const TextureSource& source);

} // namespace sheen::assets
