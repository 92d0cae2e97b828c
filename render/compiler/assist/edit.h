#pragma once

#include "render/compiler/cg/input.h"

#include <span>

namespace sheen::assist {

/// The input as it would be after the edits to `file`, which it holds or includes.
cg::Input withEdits(cg::Input input, const SourceFile& file, std::span<const Edit> edits);

} // namespace sheen::assist
