#pragma once

#include "render/assets/export/bundle.h"

namespace sheen::assets {

/// Adds the shader's file, its includes, the textures that its .meta names, and the shaders that its UsePass and
/// Fallback name. Unsaved edits travel. An #include is rewritten only if it would not find the copy.
const Bundle::File& bundleShader(const passes::Shader& shader, Bundle& bundle);

} // namespace sheen::assets
