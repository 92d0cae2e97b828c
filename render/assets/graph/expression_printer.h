#pragma once

#include "render/assets/graph/statements.h"
#include "render/assets/graph/text_block.h"

#include <span>

namespace sheen::assets::graph {

/// "0.5", "2".
std::string numberText(float number);
/// "2.0", "float3(1, 0.5, 0)". A scalar has a point, so that no division is one of integers.
std::string constantText(Type type, std::span<const float> numbers);

/// Writes expressions as HLSL, with no more brackets than they need.
class ExpressionPrinter {
public:
    ExpressionPrinter(const Program& program, const Signatures& signatures)
        : m_program(program), m_signatures(signatures) {}

    /// From now on the expression is written as that name.
    void bind(ExprId id, std::string name) { m_names[id] = std::move(name); }

    TextBlock print(ExprId id, int leastPrecedence = 0);
    /// An Invoke, with these after its own arguments.
    TextBlock printCall(const Expr& call, const std::vector<std::string>& outArguments = {});

    /// The nodes that were written since the last time.
    std::vector<const Node*> takeNodes() { return std::exchange(m_nodes, {}); }

private:
    struct Printed {
        TextBlock text;
        int precedence = 0;
    };

    Printed printWhole(const Expr& expr);
    Printed printBinary(const Expr& expr);
    Printed printSplat(const Expr& expr);
    TextBlock printArguments(const std::vector<ExprId>& arguments);

    const Program& m_program;
    const Signatures& m_signatures;
    std::unordered_map<ExprId, std::string> m_names;
    std::vector<const Node*> m_nodes;
};

} // namespace sheen::assets::graph
