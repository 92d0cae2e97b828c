#pragma once

#include "render/compiler/cg/arena.h"
#include "render/compiler/cg/tree.h"

#include <vector>

namespace sheen::fold {

/// A stage's functions without the statements, variables and parameters that its outputs do not need.
std::vector<const cg::Function*> prune(std::span<const cg::Function* const> roots, cg::Arena& arena);

} // namespace sheen::fold
