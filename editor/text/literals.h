#pragma once

#include <glm/vec4.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The numbers and colours in one line of code. `styles` is what highlightLine() makes of the line.
namespace sheen::editor {

struct NumberLiteral {
    int begin = 0; ///< At the minus sign, if that is the number's own.
    int end = 0;
    double value = 0;
    int decimals = 0;   ///< The finest step worth taking is one in this place.
    bool whole = false; ///< A count or an index, which has to stay an integer.
    bool followsMinus = false;
    std::string suffix;

    /// The text for the value `steps` steps on.
    std::string shifted(int steps) const;
};

std::optional<NumberLiteral> numberAt(std::string_view line, std::string_view styles, int offset);

/// `fixed4(1, 0.5, 0, 1)` and its like, or the default of a Color property.
struct ColorLiteral {
    int begin = 0; ///< The opening parenthesis.
    int end = 0;
    glm::vec4 color{1};
    int channels = 4;
    bool hdr = false;
    std::string separator;

    /// The text to stand between `begin` and `end`.
    std::string spell(glm::vec4 newColor) const;
};

std::vector<ColorLiteral> colorsIn(std::string_view line, std::string_view styles);

} // namespace sheen::editor
