#pragma once

#include "render/compiler/cg/input.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace sheen::assist {

/// Replaces bytes [begin, end) of a SourceFile's text.
struct Edit {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::string text;
};

/// The edits are in order and do not overlap.
std::string applyEdits(std::string_view text, std::span<const Edit> edits);

/// The input as it would be after the edits to `file`, which it holds or includes.
cg::Input withEdits(cg::Input input, const SourceFile& file, std::span<const Edit> edits);

} // namespace sheen::assist
