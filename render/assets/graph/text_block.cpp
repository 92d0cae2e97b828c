#include "render/assets/graph/text_block.h"

#include <algorithm>

namespace sheen::assets::graph {
namespace {

constexpr std::string_view indentStep = "    ";

/// How bad it is to break at the space before `rest`, or nothing if it may not be.
std::optional<int> breakCost(std::string_view start, std::string_view rest, int depth) {
    const bool startsOperator = rest.size() > 1 && rest[1] == ' ';
    if (start.ends_with(" =") && rest.size() + indentStep.size() <= bodyColumns)
        return 4;
    if (start.ends_with(','))
        return depth * 10;
    if (startsOperator && (rest[0] == '?' || rest[0] == ':'))
        return depth * 10 + 1;
    if (startsOperator && (rest[0] == '+' || rest[0] == '-'))
        return depth * 10 + 2;
    if (startsOperator && (rest[0] == '*' || rest[0] == '/'))
        return depth * 10 + 3;
    return std::nullopt;
}

} // namespace

TextBlock& TextBlock::operator+=(const TextBlock& more) {
    const auto shift = static_cast<std::uint32_t>(m_text.size());
    for (passes::ImportedShader::Origin origin : more.m_origins) {
        origin.begin += shift;
        origin.end += shift;
        m_origins.push_back(std::move(origin));
    }
    m_text += more.m_text;
    return *this;
}

TextBlock& TextBlock::from(const Node* node) {
    if (node)
        m_origins.push_back({0, static_cast<std::uint32_t>(m_text.size()), node->place, node->title});
    return *this;
}

void TextBlock::addLine(const TextBlock& line) {
    *this += line;
    m_text += '\n';
}

void TextBlock::addLines(const std::vector<std::string>& lines) {
    for (const std::string& line : lines)
        addLine(line);
}

void TextBlock::addParagraph(const TextBlock& lines) {
    if (!empty() && !lines.empty())
        m_text += '\n';
    *this += lines;
}

TextBlock TextBlock::withInserted(const std::vector<std::size_t>& offsets, std::string_view text,
                                  std::size_t dropped) const {
    TextBlock result;
    std::size_t copied = 0;
    for (const std::size_t offset : offsets) {
        result.m_text.append(m_text, copied, offset - copied).append(text);
        copied = offset + dropped;
    }
    result.m_text.append(m_text, copied);
    const auto moved = [&](std::uint32_t offset, std::uint32_t sameSide) {
        const auto before =
            static_cast<std::size_t>(std::ranges::lower_bound(offsets, offset + sameSide) - offsets.begin());
        return static_cast<std::uint32_t>(offset + before * (text.size() - dropped));
    };
    result.m_origins = m_origins;
    for (passes::ImportedShader::Origin& origin : result.m_origins) {
        origin.begin = moved(origin.begin, 1);
        origin.end = moved(origin.end, 0);
    }
    return result;
}

TextBlock TextBlock::indented() const {
    std::vector<std::size_t> starts;
    for (std::size_t offset = 0; offset < m_text.size(); ++offset) {
        if ((offset == 0 || m_text[offset - 1] == '\n') && m_text[offset] != '\n')
            starts.push_back(offset);
    }
    return withInserted(starts, indentStep, 0);
}

TextBlock TextBlock::wrapped() const {
    std::vector<std::pair<std::size_t, int>> places;
    int depth = 0;
    for (std::size_t offset = 1; offset < m_text.size(); ++offset) {
        depth += m_text[offset] == '(' ? 1 : m_text[offset] == ')' ? -1 : 0;
        if (m_text[offset] != ' ')
            continue;
        if (const std::optional<int> cost = breakCost(std::string_view(m_text).substr(0, offset),
                                                      std::string_view(m_text).substr(offset + 1), depth))
            places.emplace_back(offset, *cost);
    }
    std::vector<std::size_t> breaks;
    std::size_t limit = bodyColumns;
    for (auto next = places.begin(); limit < m_text.size() && next != places.end();) {
        // The cheapest and last, but none so early that it costs a further line.
        auto best = next;
        for (auto place = next; place != places.end() && place->first <= limit; ++place) {
            const bool isLast = m_text.size() - best->first + indentStep.size() <= bodyColumns;
            if (place->second <= best->second || (!isLast && best->first + bodyColumns / 2 < limit))
                best = place;
        }
        breaks.push_back(best->first);
        limit = best->first + bodyColumns - indentStep.size();
        next = best + 1;
    }
    return withInserted(breaks, "\n" + std::string(indentStep), 1);
}

TextBlock braced(const TextBlock& head, const TextBlock& lines) {
    return head + " {\n" + lines.indented() + "}\n";
}

TextBlock commaList(const std::vector<TextBlock>& items) {
    TextBlock list;
    for (const TextBlock& item : items)
        list += (list.empty() ? TextBlock() : ", ") + item;
    return list;
}

} // namespace sheen::assets::graph
