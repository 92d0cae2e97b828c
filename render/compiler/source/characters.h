#pragma once

#include <optional>
#include <string_view>

// What web pages, word processors and input methods leave in code.
namespace sheen {

/// The bytes of the non-ASCII blank that `text` starts with, or 0.
std::size_t unicodeBlankSize(std::string_view text);

/// The ASCII character that was meant by this full-width or typographic one.
std::optional<char> plainFormOf(std::string_view character);

} // namespace sheen
