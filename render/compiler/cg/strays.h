#pragma once

#include "render/compiler/cg/context.h"

#include <vector>

namespace sheen::cg {

/// Reports the characters that mean nothing in Cg. Those that look like punctuation become it; the others go.
void replaceStrays(Context& context, std::vector<Token>& tokens);

} // namespace sheen::cg
