#pragma once

#include "render/assets/graph/expression.h"

// Finds the words that an expression's variable would be called by.
namespace sheen::assets::graph {

/// Sets the words and subject of a node's result. "{}" in `pattern` stands for the subject of its most telling input.
void nameResult(const ExprBuilder& exprs, ExprId result, const std::vector<ExprId>& inputs, const std::string& pattern);

/// A sum that goes into a slot called Radius is better called that. `user` is the node's result.
void nameByRole(const ExprBuilder& exprs, ExprId input, const Slot& slot, ExprId user);

/// "In", "Out_Vector3" and "Result" say nothing of a value.
bool isBlandName(const std::string& title);

/// Whether Unity made the reference name up, as in "Vector1_8B35DE98".
bool isMadeUpReference(const std::string& reference);

} // namespace sheen::assets::graph
