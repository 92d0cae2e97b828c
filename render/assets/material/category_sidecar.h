#pragma once

#include "render/compiler/passes/shader.h"

#include <string>

namespace sheen::assets {

/// A sidecar that gives each of a graph's categories a section. Empty if the shader has none.
std::string categorySidecarText(const passes::Shader& shader);

} // namespace sheen::assets
