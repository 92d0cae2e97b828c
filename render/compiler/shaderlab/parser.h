#pragma once

#include "render/compiler/shaderlab/syntax.h"

namespace sheen::lab {

/// Reads on past mistakes. The result's spans point into `file`.
ShaderFile parse(const SourceFile& file);

/// The name after `Shader`, or nothing, without reading any further.
std::string readShaderName(const SourceFile& file);

} // namespace sheen::lab
