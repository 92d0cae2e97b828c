#pragma once

#include "render/assets/graph/program.h"
#include "render/assets/graph/text_block.h"

#include <set>

namespace sheen::assets::graph {

/// Hands out each sticky note once, as a comment: with its group, else with the nearest node that is written.
class StickyNotes {
public:
    explicit StickyNotes(const Program& program);

    TextBlock takeFor(const std::vector<const Node*>& nodes);
    TextBlock takeFor(const Graph& graph, std::size_t group);
    /// Those that belong to no code.
    TextBlock takeRest(const Graph& graph);

private:
    TextBlock take(const Note& note);

    std::multimap<const Node*, const Note*> m_byNode;
    std::set<const Note*> m_taken;
};

} // namespace sheen::assets::graph
