#pragma once

#include "render/assets/export/bundle.h"

namespace sheen::assets {

/// Adds what the material needs, and last the .mat itself at `path`. If the bundle saves and a text .mat is there, only
/// what differs from it is rewritten.
Result<void> bundleMat(const Material& material, const std::string& path, Bundle& bundle,
                       const std::map<std::string, TexturePtr>& bakedTextures = {});

} // namespace sheen::assets
