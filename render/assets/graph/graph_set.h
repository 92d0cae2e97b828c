#pragma once

#include "render/assets/graph/generate.h"
#include "render/assets/graph/graph.h"

#include <map>

namespace sheen::assets::graph {

/// A graph with its sub-graphs, at any depth.
struct GraphSet {
    const Graph* main = nullptr;
    std::map<std::string, std::unique_ptr<const Graph>> byPath;
    /// For each Sub Graph node. One that is missing matters only if it is used.
    std::map<const Node*, Result<const Graph*>> subGraphs;
    Diagnostics warnings;
    std::vector<std::string> paths; ///< Of the sub-graphs, readable or not.
};

/// Fails if the graph cannot be read, holds itself, or is over a limit.
Result<GraphSet> loadGraphSet(const std::string& path, const GraphFiles& files);

/// The note for a node whose file was found by a name, since no file has its GUID.
Diagnostic foundByName(const Node& node, const std::string& path);

} // namespace sheen::assets::graph
