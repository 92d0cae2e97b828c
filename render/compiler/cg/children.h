#pragma once

#include "render/compiler/cg/tree.h"
#include "render/compiler/source/overloaded.h"

namespace sheen::cg {

/// Calls `visit` with each expression directly below `expression`, in order of evaluation. Every kind of node is
/// named, so that a new one does not compile until it is listed.
template <class Visit>
void forEachChild(const Expr& expression, Visit&& visit) {
    const auto visitAll = [&](List<Expr> children) {
        for (const Expr* child : children)
            visit(*child);
    };
    std::visit(Overloaded{
                   [](const Invalid&) {},
                   [](const Literal&) {},
                   [](const VariableUse&) {},
                   [&](const Member& node) { visit(*node.object); },
                   [&](const Swizzle& node) { visit(*node.object); },
                   [&](const MatrixSwizzle& node) { visit(*node.object); },
                   [&](const Index& node) {
                       visitAll(std::array{node.object, node.index});
                   },
                   [&](const Unary& node) { visit(*node.operand); },
                   [&](const Binary& node) {
                       visitAll(std::array{node.left, node.right});
                   },
                   [&](const Assign& node) {
                       visitAll(std::array{node.target, node.value});
                   },
                   [&](const Conditional& node) {
                       visitAll(std::array{node.condition, node.whenTrue, node.whenFalse});
                   },
                   [&](const Sequence& node) { visitAll(node.steps); },
                   [&](const Convert& node) { visit(*node.operand); },
                   [&](const Construct& node) { visitAll(node.parts); },
                   [&](const Aggregate& node) { visitAll(node.elements); },
                   [&](const Call& node) { visitAll(node.arguments); },
                   [&](const IntrinsicCall& node) { visitAll(node.arguments); },
                   [&](const MethodCall& node) {
                       visit(*node.object);
                       visitAll(node.arguments);
                   },
               },
               expression.node);
}

} // namespace sheen::cg
