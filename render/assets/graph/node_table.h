#pragma once

#include "render/assets/graph/formula.h"

// The nodes that are data: resources/graph/nodes.json, whose form docs/architecture.md describes.
namespace sheen::assets::graph {

/// Null if the table has no such node.
const Json* findNodeEntry(std::string_view kind);

struct NodeOutput {
    std::optional<ExprId> value; ///< Empty if the entry has nothing for the slot.
    std::optional<ExprId> whole; ///< The value that the node's outputs share.
    std::string name;            ///< Words for a variable, with "{}" for the subject of an operand.
    std::string wholeName;
    bool isLandmark = false;
    bool isOneOfSeveral = false;
    std::vector<std::string> defines;
    std::string note;
};

/// Builds the node's output of that index from its entry. May throw a JsonError.
NodeOutput buildNodeOutput(const Json& entry, FormulaScope scope, std::size_t output);

} // namespace sheen::assets::graph
