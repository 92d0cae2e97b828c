#pragma once

#include "render/assets/material/material.h"
#include "render/compiler/passes/shader_library.h"

namespace sheen::assets {

/// Its "shader" is a path, or the name of a shader in the project or among the built-in ones.
Result<Material> readSheenmat(const std::string& path, passes::ShaderLibrary& shaders, Diagnostics& warnings);

/// A built-in shader is written by its name.
Result<void> writeSheenmat(const Material& material, const std::string& path, passes::ShaderLibrary& shaders);

} // namespace sheen::assets
