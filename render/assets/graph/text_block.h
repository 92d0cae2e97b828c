#pragma once

#include "render/assets/graph/graph.h"
#include "render/compiler/passes/importer.h"

namespace sheen::assets::graph {

/// The columns that a line of a function's body may fill, without its indentation.
constexpr int bodyColumns = 92;

/// Generated text that knows which nodes its parts came from.
class TextBlock {
public:
    TextBlock() = default;
    TextBlock(std::string text) : m_text(std::move(text)) {}
    TextBlock(const char* text) : m_text(text) {}

    const std::string& text() const { return m_text; }
    const std::vector<passes::ImportedShader::Origin>& origins() const { return m_origins; }
    bool empty() const { return m_text.empty(); }

    TextBlock& operator+=(const TextBlock& more);
    friend TextBlock operator+(TextBlock first, const TextBlock& second) { return std::move(first += second); }

    /// Credits all of the text so far to the node, if there is one.
    TextBlock& from(const Node* node);

    void addLine(const TextBlock& line);
    void addLines(const std::vector<std::string>& lines);
    /// Adds whole lines, after an empty one unless either side has none.
    void addParagraph(const TextBlock& lines);

    TextBlock indented() const;
    /// One statement, broken after its outermost commas or before its outermost operators until it fits.
    TextBlock wrapped() const;

private:
    /// Inserts `text` at each of the sorted offsets, in place of `dropped` bytes.
    TextBlock withInserted(const std::vector<std::size_t>& offsets, std::string_view text, std::size_t dropped) const;

    std::string m_text;
    std::vector<passes::ImportedShader::Origin> m_origins;
};

/// "head {", the indented lines, and "}".
TextBlock braced(const TextBlock& head, const TextBlock& lines);

/// The items with commas between them.
TextBlock commaList(const std::vector<TextBlock>& items);

} // namespace sheen::assets::graph
