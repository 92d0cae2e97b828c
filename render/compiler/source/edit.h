#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace sheen {

/// Replaces bytes [begin, end) of a text.
struct Edit {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::string text;

    bool operator==(const Edit&) const = default;
};

/// The edits are in order and do not overlap.
std::string applyEdits(std::string_view text, std::span<const Edit> edits);

} // namespace sheen
