#include "render/assets/graph/narrowing.h"

#include <algorithm>

namespace sheen::assets::graph {
namespace {

constexpr int allComponents = 4;

constexpr std::string_view perComponentKinds[] = {"Absolute",
                                                  "Add",
                                                  "Blend",
                                                  "Branch",
                                                  "BranchOnInputConnection",
                                                  "Ceiling",
                                                  "Clamp",
                                                  "Cosine",
                                                  "Divide",
                                                  "Dropdown",
                                                  "Floor",
                                                  "Fraction",
                                                  "GetLocalVariable",
                                                  "InverseLerp",
                                                  "Keyword",
                                                  "Lerp",
                                                  "Maximum",
                                                  "Minimum",
                                                  "Modulo",
                                                  "Multiply",
                                                  "Negate",
                                                  "OneMinus",
                                                  "Posterize",
                                                  "Power",
                                                  "Preview",
                                                  "RedirectNodeData",
                                                  "Remap",
                                                  "Round",
                                                  "Saturate",
                                                  "Sine",
                                                  "Smoothstep",
                                                  "Step",
                                                  "Subtract"};

} // namespace

bool worksPerComponent(const Node& node) {
    return std::ranges::count(perComponentKinds, node.kind) > 0;
}

std::vector<int> componentsRead(const Graph& graph) {
    // Which products are of matrices is known only once the types have gone through the graph.
    const bool hasMatrices = std::ranges::any_of(graph.nodes, [](const Node& node) {
        return std::ranges::any_of(node.outputs, [](const Slot& slot) {
            return isMatrix(slot.type) || slot.dynamic == Slot::Dynamic::Matrix;
        });
    });
    std::vector<int> read(graph.nodes.size());
    std::vector<std::size_t> changed;
    const auto take = [&](const Slot& input, int components) {
        if (!input.source)
            return;
        const Node& giver = graph.nodes[input.source->node];
        // A Split passes on the request for the channel that this edge starts at.
        if (giver.kind == "Split")
            components = static_cast<int>(input.source->output) + 1;
        else if (!worksPerComponent(giver) || (hasMatrices && giver.kind == "Multiply"))
            components = allComponents;
        if (components > read[input.source->node]) {
            read[input.source->node] = components;
            changed.push_back(input.source->node);
        }
    };
    const auto fixedWidth = [](const Slot& slot) { return isVector(slot.type) ? widthOf(slot.type) : allComponents; };
    for (const Exit& exit : graph.exits)
        take(graph.slotOf(exit), fixedWidth(graph.slotOf(exit)));
    while (!changed.empty()) {
        const std::size_t index = changed.back();
        changed.pop_back();
        const Node& node = graph.nodes[index];
        // A sub-graph may have changed since its node was saved.
        for (const Slot& input : node.inputs)
            take(input,
                 input.dynamic == Slot::Dynamic::No && node.kind != "SubGraph" ? fixedWidth(input) : read[index]);
    }
    return read;
}

} // namespace sheen::assets::graph
