#include "render/assets/graph/sticky_notes.h"

#include "render/compiler/source/text.h"

#include <glm/geometric.hpp>

namespace sheen::assets::graph {

StickyNotes::StickyNotes(const Program& program) {
    // In the graph's own units, in which a node is some 200 wide.
    constexpr float reach = 600;
    std::map<const Graph*, std::set<const Node*>> written;
    for (ExprId id = 0; id < program.exprs.size(); ++id) {
        const Expr& expr = program.exprs[id];
        if (program.isLive[id] && expr.node)
            written[program.functions[expr.function].graph].insert(expr.node);
    }
    for (const auto& [graph, nodes] : written) {
        for (const Note& note : graph->notes) {
            const auto distanceTo = [&](const Node* node) { return glm::distance(node->center, note.center); };
            const Node* nearest = *std::ranges::min_element(nodes, {}, distanceTo);
            if (distanceTo(nearest) < reach)
                m_byNode.emplace(nearest, &note);
        }
    }
}

TextBlock StickyNotes::take(const Note& note) {
    TextBlock comment;
    if (!m_taken.insert(&note).second)
        return comment;
    // What Unity puts in a new note.
    const std::string title(note.title == "New Note" ? "" : trimmed(note.title));
    const std::string content(note.content == "Write something here" ? "" : trimmed(note.content));
    comment.addLines(commentLines(title + (title.empty() || content.empty() ? "" : ": ") + content, bodyColumns));
    return comment;
}

TextBlock StickyNotes::takeFor(const std::vector<const Node*>& nodes) {
    TextBlock comments;
    for (const Node* node : nodes) {
        for (auto [entry, end] = m_byNode.equal_range(node); entry != end; ++entry)
            comments += take(*entry->second);
    }
    return comments;
}

TextBlock StickyNotes::takeFor(const Graph& graph, std::size_t group) {
    TextBlock comments;
    for (const Note& note : graph.notes) {
        if (note.group == group)
            comments += take(note);
    }
    return comments;
}

TextBlock StickyNotes::takeRest(const Graph& graph) {
    TextBlock comments;
    for (const Note& note : graph.notes)
        comments += take(note);
    return comments;
}

} // namespace sheen::assets::graph
