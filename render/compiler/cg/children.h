#pragma once

#include "render/compiler/cg/tree.h"

namespace sheen::cg {

/// Calls `visit` with each expression directly below `expression`, in order of evaluation.
template <class Visit>
void forEachChild(const Expr& expression, Visit&& visit) {
    const auto visitAll = [&](List<Expr> children) {
        for (const Expr* child : children)
            visit(*child);
    };
    std::visit(
        [&](const auto& node) {
            if constexpr (requires { node.object; })
                visit(*node.object);
            if constexpr (requires { node.index; })
                visit(*node.index);
            if constexpr (requires { node.operand; })
                visit(*node.operand);
            if constexpr (requires { node.left; })
                visitAll(std::array{node.left, node.right});
            if constexpr (requires { node.target; })
                visitAll(std::array{node.target, node.value});
            if constexpr (requires { node.condition; })
                visitAll(std::array{node.condition, node.whenTrue, node.whenFalse});
            if constexpr (requires { node.steps; })
                visitAll(node.steps);
            if constexpr (requires { node.parts; })
                visitAll(node.parts);
            if constexpr (requires { node.elements; })
                visitAll(node.elements);
            if constexpr (requires { node.arguments; })
                visitAll(node.arguments);
        },
        expression.node);
}

} // namespace sheen::cg
