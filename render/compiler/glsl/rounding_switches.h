#pragma once

#include "render/compiler/source/diagnostic.h"

#include <map>

namespace sheen::glsl {

/// Numbers the lines on which programs round. A program that is translated with these rounds only on the lines that a
/// uniform picks, so each line can be tried alone with nothing compiled again. For one thread at a time.
class RoundingSwitches {
public:
    /// The uniform. The lines numbered from x up to y, but without y, round. If z is 1, they do no more than overflow,
    /// and a pixel where one does gets another colour.
    static constexpr const char* uniformName = "sheen_RoundedLines";

    int numberOf(const Location& place) {
        const auto [entry, isNew] = m_numbers.try_emplace({place.file, place.line}, static_cast<int>(m_lines.size()));
        if (isNew)
            m_lines.push_back({place.file, place.line});
        return entry->second;
    }

    /// By number.
    const std::vector<Location>& lines() const { return m_lines; }

private:
    std::map<std::pair<std::string, int>, int> m_numbers;
    std::vector<Location> m_lines;
};

} // namespace sheen::glsl
