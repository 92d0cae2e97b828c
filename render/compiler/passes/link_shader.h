#pragma once

#include "render/compiler/passes/own_shader.h"
#include "render/compiler/passes/shader_index.h"

#include <functional>

namespace sheen::passes {

using OwnShaderLoader = std::function<OwnShaderPtr(const std::string& path)>;

/// Completes a shader with the passes that it uses and with its chain of Fallbacks.
ShaderPtr linkShader(const std::string& path, ShaderIndex& index, const OwnShaderLoader& load);

} // namespace sheen::passes
