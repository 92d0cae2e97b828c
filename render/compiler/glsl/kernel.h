#pragma once

#include "render/compiler/cg/module.h"
#include "render/compiler/glsl/draft.h"

namespace sheen::glsl {

/// `function` is written like a fragment function that takes SV_POSITION alone and returns one colour.
StageCode writeKernel(Draft& draft, const cg::Function& function);

} // namespace sheen::glsl
