#pragma once

#include "render/assets/graph/graph.h"

namespace sheen::assets::graph {

/// Whether each component of the node's result depends only on that component of its dynamic inputs.
bool worksPerComponent(const Node& node);

/// For each node, how many leading components of its result are read. A UV comes as a float4 and a colour with its
/// alpha, and a person would not carry those through a sum whose end takes two or three.
std::vector<int> componentsRead(const Graph& graph);

} // namespace sheen::assets::graph
