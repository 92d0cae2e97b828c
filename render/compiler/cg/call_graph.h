#pragma once

#include "render/compiler/cg/context.h"
#include "render/compiler/cg/module.h"

namespace sheen::cg {

/// Reports recursion, and cuts it out of Function::callees.
void checkRecursion(Context& context, const Module& module);

/// Reports the functions that the entry points reach and that never return the value they promise.
void checkReturns(Context& context, std::span<const Function* const> entryPoints);

} // namespace sheen::cg
