#pragma once

#include "render/compiler/cg/arena.h"
#include "render/compiler/fold/decisions.h"

namespace sheen::fold {

/// A function for each of the roots, and for each instance that they reach, with the decisions carried out. What a
/// decision was made from is still computed, for its side effects; `prune` drops the rest.
std::vector<const cg::Function*> specialise(const StageDecisions& decisions, cg::Arena& arena);

} // namespace sheen::fold
