#pragma once

#include "render/compiler/source/diagnostic.h"

namespace sheen::code {

inline constexpr Code notAGraph{"not-a-graph"};
inline constexpr Code graphCycle{"graph-cycle"};
inline constexpr Code danglingEdge{"dangling-edge"};
inline constexpr Code mismatchedEdge{"mismatched-edge"};
inline constexpr Code missingSubGraph{"missing-sub-graph"};
inline constexpr Code foundByName{"found-by-name"};
inline constexpr Code unknownNode{"unknown-node"};
inline constexpr Code brokenNode{"broken-node"};
inline constexpr Code approximatedNode{"approximated-node"};
inline constexpr Code missingFunctionFile{"missing-function-file"};
inline constexpr Code unexposedProperty{"unexposed-property"};
inline constexpr Code unsupportedTarget{"unsupported-target"};

} // namespace sheen::code
