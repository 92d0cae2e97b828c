#include "render/compiler/source/text.h"

#include "render/compiler/source/diagnostic.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace sheen {
namespace {

char lowerLetter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

char upperLetter(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

/// In long strides, since comparing megabytes byte by byte takes milliseconds.
std::size_t sharedLength(std::string_view a, std::string_view b, bool atEnds) {
    const auto part = [&](std::string_view text, std::size_t skipped, std::size_t length) {
        return text.substr(atEnds ? text.size() - skipped - length : skipped, length);
    };
    const std::size_t most = std::min(a.size(), b.size());
    std::size_t shared = 0;
    for (std::size_t step = 4096; step > 0; step /= 16) {
        while (shared + step <= most && part(a, shared, step) == part(b, shared, step))
            shared += step;
    }
    return shared;
}

/// Insertions, deletions, substitutions and swaps of neighbours that turn `a` into `b`.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> twoAbove(b.size() + 1), above(b.size() + 1), row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lowerLetter);
    return result;
}

std::string upperCase(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), upperLetter);
    return result;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowerLetter, lowerLetter);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

SharedEnds sharedEnds(std::string_view a, std::string_view b) {
    const std::size_t head = sharedLength(a, b, false);
    return {head, sharedLength(a.substr(head), b.substr(head), true)};
}

std::optional<std::string_view> closestName(std::string_view name, std::span<const std::string_view> candidates) {
    const std::string folded = lowerCase(name);
    // One mistake is allowed for every three letters, and three at most.
    std::size_t toBeat = std::min<std::size_t>(name.size() / 3, 3) + 1;
    std::optional<std::string_view> best;
    for (const std::string_view candidate : candidates) {
        const std::size_t lengthGap = std::max(name.size(), candidate.size()) - std::min(name.size(), candidate.size());
        if (candidate == name || lengthGap >= toBeat)
            continue;
        if (const std::size_t distance = editDistance(folded, lowerCase(candidate)); distance < toBeat) {
            toBeat = distance;
            best = candidate;
        }
    }
    return best;
}

std::string didYouMean(std::string_view name, std::span<const std::string_view> candidates) {
    const std::optional<std::string_view> closest = closestName(name, candidates);
    return closest ? phrase("; did you mean '{}'?", *closest) : std::string();
}

} // namespace sheen
