#pragma once

#include "render/assets/graph/sources.h"

#include <set>

namespace sheen::assets::graph {

/// What the node that uses a sub-graph fixes for it.
struct SubGraphUse {
    std::map<std::string, std::string> choices; ///< An entry's title for each dropdown's reference.
    std::set<std::size_t> connected;            ///< The items whose slots have an edge.
    bool isHalf = false;
};

/// Turns the nodes of one graph into the expressions of one function.
class Evaluator {
public:
    /// With a `use` the properties are the function's parameters, and without one they are uniforms.
    Evaluator(Workshop& workshop, std::size_t function, const std::optional<SubGraphUse>& use = {});

    /// Makes the exit's value one of the function's outputs.
    void addOutput(const Exit& exit, const Variable& output);

private:
    struct State {
        enum class Progress { Waiting, Open, Done };

        Progress progress = Progress::Waiting;
        bool isHalf = false;
        std::vector<ExprId> outputs;
    };

    /// A node with its dynamic slots resolved.
    struct Wired {
        const Node& node;
        bool isHalf = false;
        int width = 1;
        int fullWidth = 1; ///< Of its result, where it works on scalars.
        bool hasMatrix = false;
        bool hasOnlyMatrices = false;
        std::vector<ExprId> inputs;

        Type typeOf(const Slot& output) const;
    };

    // evaluator.cpp
    void evaluateUpTo(std::size_t last);
    void evaluate(std::size_t index);
    std::optional<ExprId> arriving(const Slot& slot) const;
    ExprId inputOf(const Slot& slot, Type type, const Node& node);
    Wired wire(const Node& node);
    /// Has a node whose inputs are all scalars work on those.
    void dropSplats(Wired& wired);
    bool isHalf(const Node& node) const;
    std::vector<ExprId> outputsOf(const Node& node, bool isHalf);
    ExprId fromTable(const Json& entry, const Wired& wired, std::size_t output);
    /// Credits the node with a value that no earlier node has given.
    ExprId label(ExprId value, const Wired& wired, const std::string& name, bool isLandmark = false);

    [[noreturn]] static void refuse(Code kind, const Node& node, std::string message);

    // special_nodes.cpp
    std::optional<ExprId> fromSpecialNode(const Wired& wired);
    const Item& itemOf(const Node& node) const;
    ExprId property(const Node& node);
    ExprId keyword(const Wired& wired);
    ExprId dropdown(const Wired& wired);
    ExprId branchOnConnection(const Wired& wired);
    ExprId swizzle(const Wired& wired);
    ExprId interpolator(const Node& node);
    ExprId append(const Wired& wired);
    static ExprId inputWithId(const Wired& wired, int id, const std::string& title);

    // calls.cpp
    std::vector<ExprId> callSubGraph(const Node& node, bool isHalf);
    std::size_t calleeFor(const Graph& inner, const SubGraphUse& use, const Node& node);
    std::vector<ExprId> callCustomFunction(const Wired& wired);
    Callee customCallee(const Wired& wired);
    ExprId resultOf(ExprId call, std::size_t index, const Variable& output, const Wired& wired);

    Workshop& m_workshop;
    Program& m_program;
    std::size_t m_function;
    const Graph& m_graph;
    std::optional<SubGraphUse> m_use;
    ExprBuilder m_builder;
    Sources m_sources;
    std::vector<State> m_states;
    std::vector<int> m_componentsRead;          ///< By node.
    std::map<std::size_t, ExprId> m_parameters; ///< By item.
};

/// The property whose connection a Branch On Input Connection node asks about.
std::optional<std::size_t> itemAskedAbout(const Graph& graph, const Node& branch);

/// The field of GraphCustom for a custom interpolator's name.
std::string interpolatorField(std::string_view name);

} // namespace sheen::assets::graph
