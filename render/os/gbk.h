#pragma once

#include <optional>
#include <string>

namespace sheen::os {

/// Gives UTF-8.
std::string fromGbk(const std::string& bytes);

/// Nothing if GBK lacks one of the characters. Where the system knows GB 18030, which extends it, it lacks none.
std::optional<std::string> toGbk(const std::string& text);

} // namespace sheen::os
