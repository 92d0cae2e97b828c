#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

namespace sheen {

/// The value that a constant table pairs with the name.
template <class Value, std::size_t size>
constexpr std::optional<Value> lookUp(const std::pair<std::string_view, Value> (&table)[size], std::string_view name) {
    for (const auto& [key, value] : table) {
        if (key == name)
            return value;
    }
    return std::nullopt;
}

} // namespace sheen
