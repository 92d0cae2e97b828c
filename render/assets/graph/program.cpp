#include "render/assets/graph/evaluator.h"

#include <algorithm>

namespace sheen::assets::graph {
namespace {

constexpr std::string_view vertexBlocks = "VertexDescription.";

/// An unconnected slot of these kinds passes on what the mesh has.
bool passesMeshOn(const Slot& slot) {
    return !slot.source && (slot.kind == "Position" || slot.kind == "Normal" || slot.kind == "Tangent");
}

bool isInterpolator(const Graph& graph, const Exit& exit) {
    const std::string_view name = std::string_view(exit.block).substr(std::min(exit.block.size(), vertexBlocks.size()));
    return exit.block.starts_with(vertexBlocks) && isVector(graph.slotOf(exit).type) && name != "Position" &&
           name != "Normal" && name != "Tangent" && name != "MotionVector";
}

void addInterpolators(Workshop& workshop, Evaluator& vertex) {
    const Graph& graph = *workshop.graphs.main;
    std::vector<Variable>& interpolators = workshop.program.interpolators;
    for (const Exit& exit : graph.exits) {
        if (!isInterpolator(graph, exit))
            continue;
        const Variable field{interpolatorField(exit.block.substr(vertexBlocks.size())), graph.slotOf(exit).type};
        if (std::ranges::count(interpolators, field.name, &Variable::name) > 0)
            continue;
        vertex.addOutput(exit, {"o.custom." + field.name, field.type});
        interpolators.push_back(field);
    }
}

} // namespace

Program buildProgram(const GraphSet& graphs, const GraphFiles& files, const std::vector<TargetOutput>& outputs) {
    const Graph& graph = *graphs.main;
    Workshop workshop{graphs, files};
    for (const Item& item : graph.items)
        workshop.program.globals.reserve(item.reference);
    workshop.program.functions = {{&graph, "vertex"}, {&graph, "surface"}};
    Evaluator vertex(workshop, Program::vertex);
    Evaluator surface(workshop, Program::surface);
    const auto addStage = [&](Evaluator& stage, bool isVertex) {
        for (const TargetOutput& output : outputs) {
            auto exit = std::ranges::find(graph.exits, output.block, &Exit::block);
            // A sub-graph on its own shows its first output.
            if (graph.isSubGraph && output.field == "baseColor")
                exit = std::ranges::find_if(graph.exits,
                                            [&](const Exit& each) { return isVector(graph.slotOf(each).type); });
            if (exit != graph.exits.end() && output.block.starts_with(vertexBlocks) == isVertex &&
                !passesMeshOn(graph.slotOf(*exit)))
                stage.addOutput(*exit, {"o." + std::string(output.field), output.type});
        }
    };
    addStage(vertex, true);
    if (std::ranges::any_of(outputs, [](const TargetOutput& output) { return output.block.starts_with(vertexBlocks); }))
        addInterpolators(workshop, vertex);
    addStage(surface, false);
    markLive(workshop.program);
    return std::move(workshop.program);
}

} // namespace sheen::assets::graph
