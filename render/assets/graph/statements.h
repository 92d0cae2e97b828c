#pragma once

#include "render/assets/graph/program.h"

#include <unordered_map>

namespace sheen::assets::graph {

/// How a program's functions are called, given what of them is used.
struct Signatures {
    struct Signature {
        std::string name;
        std::vector<ExprId> body;         ///< Its live expressions, in order.
        std::vector<std::size_t> outputs; ///< The live ones. A single one is returned.
        bool takesInput = false;
    };

    explicit Signatures(Program& program);

    /// Null if the expression is no call of a sub-graph.
    const Signature* calledBy(const Program& program, const Expr& expr) const;

    std::vector<Signature> functions;
    std::map<std::size_t, std::string> customNames; ///< By callee, for the live Custom Functions.
};

/// Which expressions of a function get a statement, and in what order. The rest are folded into those.
struct StatementPlan {
    std::vector<ExprId> order;
    /// Words for each expression that has a variable.
    std::unordered_map<ExprId, std::string> variables;
    /// For each statement, the group that it is written under.
    std::unordered_map<ExprId, std::optional<std::size_t>> groups;
};

StatementPlan planStatements(const Program& program, const Signatures& signatures, std::size_t function);

/// The operands that are written: a sub-graph is not given what it does not use.
std::vector<ExprId> writtenOperands(const Program& program, const Expr& expr);

} // namespace sheen::assets::graph
