#pragma once

#include "render/assets/base/codes.h"

#include <optional>
#include <string_view>

namespace sheen::assets {

/// Whether a checkout holds this placeholder instead of the file.
bool isLfsPointer(std::string_view bytes);
tl::unexpected<Diagnostic> lfsPointerFailure(Location location);

/// The offset of the line that opens the first unresolved conflict, as Git or Perforce marks it.
std::optional<std::size_t> findMergeConflict(std::string_view text);

} // namespace sheen::assets
