#pragma once

#include "render/compiler/cg/tree.h"
#include "render/compiler/glsl/draft.h"

namespace sheen::glsl {

/// Reports a stage so large that a driver would compile it for minutes, or crash on it.
void checkStageSize(Draft& draft, const cg::Function& entry);

} // namespace sheen::glsl
