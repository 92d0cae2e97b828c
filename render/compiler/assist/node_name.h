#pragma once

#include "render/compiler/assist/symbol.h"

namespace sheen::assist {

/// Says which node of a graph wrote the code at `place`; empty if none did. For a name that another node declared,
/// given as `symbol`, it is that node.
std::string describeNode(const Caret& caret, const Location& place, const std::optional<Symbol>& symbol);

} // namespace sheen::assist
