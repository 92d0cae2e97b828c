#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sheen {

// Case functions touch ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);
std::string_view trimmed(std::string_view text);

/// How many bytes two texts have in common at their starts, and in what remains, at their ends.
struct SharedEnds {
    std::size_t head = 0;
    std::size_t tail = 0;
};
SharedEnds sharedEnds(std::string_view a, std::string_view b);

/// The candidate that `name` is most likely a misspelling of, if any is close enough.
std::optional<std::string_view> closestName(std::string_view name, std::span<const std::string_view> candidates);

/// "; did you mean 'x'?" to end a message with, or nothing.
std::string didYouMean(std::string_view name, std::span<const std::string_view> candidates);

} // namespace sheen
