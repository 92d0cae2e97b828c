#pragma once

#include "render/compiler/cg/number_format.h"
#include "render/compiler/cg/tree.h"

#include <functional>
#include <vector>

namespace sheen::cg {

/// Visits the expression and all below it, parents first. It does not follow calls.
void forEachExpression(const Expr& root, const std::function<void(const Expr&)>& visit);
void forEachExpression(const Stmt& root, const std::function<void(const Expr&)>& visit);

/// Visits the outermost expressions of the statement itself, and none of the statements within it.
void forEachOwnExpression(const Stmt& statement, const std::function<void(const Expr&)>& visit);

/// Visits the statement and all within it, parents first.
void forEachStatement(const Stmt& root, const std::function<void(const Stmt&)>& visit);

/// `entry` and all that it calls, directly or not, each after those it calls.
std::vector<const Function*> reachableFunctions(const Function& entry);

/// What a member, swizzle or index is taken from; null for other expressions.
const Expr* containerOf(const Expr& expression);

/// The variable that `a.b[i].xy` is part of; null if there is none.
const Variable* rootVariable(const Expr& expression);

/// What the expression rounds its operand to, if that is what it does.
std::optional<NumberFormat> roundingOf(const Expr& expression);

/// The places that the expression itself changes: an assignment's target, a call's `out` arguments.
std::vector<const Expr*> writtenPlaces(const Expr& expression);

} // namespace sheen::cg
