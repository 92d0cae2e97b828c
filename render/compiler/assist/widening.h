#pragma once

#include "render/compiler/cg/input.h"

#include <span>

namespace sheen::assist {

/// The edit that has a line compute in floats: of each `half` or `fixed` that it declares, assigns to or computes with,
/// wherever the same file declares it. `input` is for a phone. None if the line is a library's, or nothing would
/// change.
std::optional<Fix> widening(const cg::Input& input, const Location& line);

/// The widenings as one edit for each file.
std::vector<Fix> joinWidenings(std::span<const Fix> fixes);

} // namespace sheen::assist
