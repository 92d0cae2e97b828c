#include "editor/document/edit_mapping.h"

#include "render/compiler/source/text.h"

#include <algorithm>

namespace sheen::editor {
namespace {

/// Modulo 2 to the 32nd, so that it may be negative.
std::uint32_t growthOf(const Edit& edit) {
    return static_cast<std::uint32_t>(edit.text.size()) - (edit.end - edit.begin);
}

} // namespace

std::size_t hashOfText(std::string_view text) {
    return std::hash<std::string_view>()(text);
}

std::vector<Edit> inverseOf(std::string_view text, std::span<const Edit> edits) {
    std::vector<Edit> inverse;
    std::uint32_t growth = 0;
    for (const Edit& edit : edits) {
        inverse.push_back({edit.begin + growth, edit.end + growth + growthOf(edit),
                           std::string(text.substr(edit.begin, edit.end - edit.begin))});
        growth += growthOf(edit);
    }
    return inverse;
}

std::uint32_t offsetAfter(std::uint32_t offset, std::span<const Edit> edits) {
    std::uint32_t growth = 0;
    for (const Edit& edit : edits) {
        if (offset < edit.end)
            return std::min<std::uint32_t>(offset, edit.begin + edit.text.size()) + growth;
        growth += growthOf(edit);
    }
    return offset + growth;
}

std::optional<std::vector<Edit>> rebased(std::string_view before, std::string_view after, std::vector<Edit> edits) {
    if (before == after || edits.empty())
        return edits;
    const auto [head, tail] = sharedEnds(before, after);
    if (before.find('\n', edits.back().end) < head)
        return edits;
    if (before.find('\n', before.size() - tail) >= edits.front().begin)
        return std::nullopt;
    for (Edit& edit : edits) {
        edit.begin += static_cast<std::uint32_t>(after.size() - before.size());
        edit.end += static_cast<std::uint32_t>(after.size() - before.size());
    }
    return edits;
}

std::vector<Edit> joinedEdits(std::string_view text, std::span<const Edit> edits, std::size_t most) {
    const std::size_t share = (edits.size() + most - 1) / most;
    std::vector<Edit> joined;
    for (std::size_t index = 0; index < edits.size(); ++index) {
        const Edit& edit = edits[index];
        if (index % share == 0)
            joined.push_back({edit.begin, edit.begin});
        Edit& last = joined.back();
        last.text.append(text.substr(last.end, edit.begin - last.end)).append(edit.text);
        last.end = edit.end;
    }
    return joined;
}

} // namespace sheen::editor
