#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace sheen {

/// One row of the table that says what an enum's values are called.
template <class Enum>
struct EnumName {
    Enum value;
    std::string_view name;       ///< In files and on the command line.
    const char* title = nullptr; ///< In the window, once translated.
};

/// The table must have a row for the value.
template <class Enum, std::size_t size>
const EnumName<Enum>& rowOf(const EnumName<Enum> (&table)[size], Enum value) {
    return *std::ranges::find(table, value, &EnumName<Enum>::value);
}

template <class Enum, std::size_t size>
std::vector<std::string_view> namesIn(const EnumName<Enum> (&table)[size]) {
    std::vector<std::string_view> names;
    for (const EnumName<Enum>& row : table)
        names.push_back(row.name);
    return names;
}

} // namespace sheen
