#pragma once

#include <string>

namespace sheen {

// The first touch of megabytes of fresh memory would hold up typing, so other threads touch some in advance.

/// Gets ready for copies of a text of this size. Does nothing for a small one.
void keepRoomFor(std::size_t bytes);

/// An empty string, whose capacity is likely to be enough for `bytes`.
std::string roomFor(std::size_t bytes);

} // namespace sheen
