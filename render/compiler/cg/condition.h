#pragma once

#include "render/compiler/cg/context.h"

#include <span>

namespace sheen::cg {

/// Evaluates the expanded operands of an #if or #elif. A faulty one is reported, and false.
bool evaluateCondition(Context& context, std::span<const Token> tokens, const Token& directive);

} // namespace sheen::cg
