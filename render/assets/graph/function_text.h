#pragma once

#include "render/assets/graph/statements.h"
#include "render/assets/graph/sticky_notes.h"

namespace sheen::assets::graph {

struct FunctionTexts {
    TextBlock helpers; ///< The bodies of Custom Functions, and the sub-graphs.
    TextBlock vertex;  ///< Empty if it would change nothing.
    TextBlock surface;
};

/// An assignment of what one of the `outputs` starts as is left out.
FunctionTexts writeFunctions(const Program& program, const Signatures& signatures,
                             const std::vector<TargetOutput>& outputs, StickyNotes& notes);

} // namespace sheen::assets::graph
