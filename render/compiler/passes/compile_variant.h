#pragma once

#include "render/compiler/passes/shader.h"

namespace sheen::passes {

/// Takes one variant from source to GLSL. Errors in generated code are reported at `block`.
Variant compileVariant(const VariantSource& source, const Location& block);

} // namespace sheen::passes
