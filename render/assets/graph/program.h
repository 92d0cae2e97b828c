#pragma once

#include "render/assets/graph/expression.h"
#include "render/assets/graph/graph_set.h"
#include "render/assets/graph/settings.h"
#include "render/assets/graph/spelling.h"

#include <algorithm>

// A graph as functions made of expressions, before any of it is text.
namespace sheen::assets::graph {

struct Variable {
    std::string name;
    Type type = Type::Float;
};

/// The vertex or the surface function, or a sub-graph with its dropdowns chosen.
struct Function {
    const Graph* graph = nullptr;
    std::string words; ///< For its name.
    bool isHalf = false;
    std::vector<ExprId> parameters;
    std::vector<ExprId> outputs; ///< Each is an Expr::Kind::Output.
};

/// What an Invoke calls: a sub-graph's function, or else a Custom Function.
struct Callee {
    std::optional<std::size_t> function;
    const Node* node = nullptr;
    std::string name;
    std::string file; ///< Empty if the node has the body.
    std::string body;
    bool isHalf = false;
    bool takesBareTextures = false;
};

/// Whether a Custom Function takes the slot as a Texture2D or the like, and not as a UnityTexture2D.
bool takesBareResource(const Callee& callee, const Slot& slot);

/// A texture that a node holds, where there is no property for it.
struct NodeTexture {
    std::string name;
    Type type = Type::Texture2D;
    AssetLink asset;
    int defaultType = 0;
    const Node* node = nullptr;
};

struct Program {
    /// Something that the shader needs only if the expression is used.
    template <class T>
    using Needs = std::vector<std::pair<ExprId, T>>;

    static constexpr std::size_t vertex = 0;
    static constexpr std::size_t surface = 1;

    Exprs exprs;
    std::deque<Function> functions;
    std::vector<std::size_t> subGraphOrder; ///< Of the other functions, each after those that it calls.
    std::vector<Callee> callees;
    std::vector<GradientKeys> gradients;
    std::vector<NodeTexture> textures;
    std::vector<Variable> interpolators;
    Needs<std::string> defines;
    Needs<std::string> samplers;
    Needs<Diagnostic> diagnostics;
    Diagnostics guesses; ///< Of files that were found by other means than their GUIDs.
    NameScope globals;
    std::vector<std::string> includes; ///< All Custom Function files that were found.

    std::vector<bool> isLive; ///< For each expression, whether the picture depends on it.

    /// Empty unless the expression is a call of a sub-graph.
    std::optional<std::size_t> functionCalledBy(const Expr& expr) const {
        return expr.kind == Expr::Kind::Invoke ? callees[expr.index].function : std::nullopt;
    }

    /// Those that are needed, with any repeats.
    template <class T>
    std::vector<T> needed(const Needs<T>& needs) const {
        std::vector<T> values;
        for (const auto& [user, value] : needs) {
            if (isLive[user])
                values.push_back(value);
        }
        return values;
    }
};

/// Builds the vertex and surface functions, which assign to those of the `outputs` that the graph sets.
Program buildProgram(const GraphSet& graphs, const GraphFiles& files, const std::vector<TargetOutput>& outputs);

/// Fills `isLive`. An output of a sub-graph lives if any call uses it, and an argument if its parameter does.
void markLive(Program& program);

} // namespace sheen::assets::graph
