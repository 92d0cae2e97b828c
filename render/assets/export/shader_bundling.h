#pragma once

#include "render/assets/export/bundle.h"
#include "render/assets/unity/mat_record.h"

namespace sheen::assets {

/// Adds the shader's file, its includes, the textures that its .meta names, and the shaders that its UsePass and
/// Fallback name. Unsaved edits travel.
const Bundle::File& bundleShader(const passes::Shader& shader, Bundle& bundle);

/// The same for a .mat, which gets this reference. A graph is converted if the bundle says so.
Result<AssetReference> bundleShaderOfMat(const passes::Shader& shader, Bundle& bundle);

} // namespace sheen::assets
