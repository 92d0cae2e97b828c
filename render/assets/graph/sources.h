#pragma once

#include "render/assets/graph/program.h"

namespace sheen::assets::graph {

/// What all of a program's functions are built from, and into.
struct Workshop {
    const GraphSet& graphs;
    const GraphFiles& files;
    Program program;
    /// By a sub-graph's path and what its node fixes.
    std::map<std::string, std::size_t> calleeByKey;
};

/// The values that come from no edge: properties, and what an unconnected slot stands for.
class Sources {
public:
    Sources(Workshop& workshop, ExprBuilder& builder) : m_workshop(workshop), m_builder(builder) {}

    /// A property as a shader's uniform.
    ExprId uniform(const Item& property, const Node& node);
    /// A sub-graph's property as the value that it starts with.
    ExprId defaultOf(const Item& property, const Node& node);
    ExprId defaultOf(const Slot& slot, Type type, const Node& node);

    /// `holder` is a slot, a property or an Asset node.
    ExprId nodeTexture(Type type, const Json& holder, const Node& node);
    ExprId sampler(int filter, int wrap, int anisotropy);
    /// The sampler that comes with a texture.
    ExprId samplerOf(ExprId texture);
    ExprId gradient(const Json& holder, const std::string& words);
    ExprId input(const std::string& field, Type type);
    /// Stands for a value, and is reported if it is used.
    ExprId failure(Type type, const Node& node, Diagnostic error);

private:
    ExprId texture(Type type, const std::string& name, bool isTiled);
    ExprId wrapSampler(ExprId state);
    ExprId storedValue(const Json& holder, Type type, const Node& node);
    ExprId color(std::vector<float> numbers, Type type);

    Workshop& m_workshop;
    ExprBuilder& m_builder;
};

} // namespace sheen::assets::graph
