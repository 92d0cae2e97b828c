#pragma once

#include "render/compiler/source/diagnostic.h"

#include <functional>

namespace sheen::test {

/// A text that gives exactly one diagnostic. In `source`, «» enclose what it points at, and ‹› each related place.
struct MarkedFinding {
    std::string source;
    std::string kind; ///< The severity and the code: "error unknown-type".
    std::string message;
};

using MarkedFindings = std::vector<MarkedFinding>;

/// Adds a row for each to the present test's data.
void addFindingRows(const std::vector<MarkedFindings>& tables);

/// Checks the present row. `diagnose` is given its text without the marks.
void checkFindingRow(const std::function<Diagnostics(const std::string&)>& diagnose);

std::string repeatedText(std::string_view text, int times);

/// `pattern` for each number from 0 to `count` - 1, with {0} for the number and {1} for the next.
std::string numberedText(std::string_view pattern, int count);

} // namespace sheen::test
