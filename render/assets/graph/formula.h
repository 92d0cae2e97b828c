#pragma once

#include "render/assets/graph/expression.h"

namespace sheen::assets::graph {

/// A node as its formula sees it.
struct FormulaScope {
    ExprBuilder& builder;
    const Node& node;
    const std::vector<ExprId>& inputs; ///< One for each of the node's, of the slot's type.
    int width = 1;                     ///< Of its dynamic slots.
    std::optional<ExprId> value;       ///< What "{}" stands for.
};

/// The slot called by one of the `names`, which have '|' between them.
std::optional<std::size_t> findSlot(const std::vector<Slot>& among, std::string_view names);

/// Builds one expression of the node table. Throws a JsonError at the node if it lacks an input that is needed.
ExprId buildFormula(const Json& formula, const FormulaScope& scope);

} // namespace sheen::assets::graph
