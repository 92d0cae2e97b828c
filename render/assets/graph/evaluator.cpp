#include "render/assets/graph/evaluator.h"

#include "render/assets/graph/codes.h"
#include "render/assets/graph/naming.h"
#include "render/assets/graph/narrowing.h"
#include "render/assets/graph/node_table.h"

#include <algorithm>

namespace sheen::assets::graph {
namespace {

std::string whyUnknown(const Node& node) {
    if (node.type.starts_with("UnityEditor.Rendering.HighDefinition."))
        return phrase("the node '{}' belongs to HDRP, which Sheen does not draw", node.title);
    // Projects put their nodes in Unity's namespace too.
    if (!node.kind.empty())
        return phrase(
            "Sheen does not know the node '{}' ({}): it is written in the project's own C#, or is newer than Sheen",
            node.title, node.type);
    return phrase("the node '{}' ({}) is written in the project's own C#, which Sheen does not run; a Custom Function "
                  "node can take its place",
                  node.title, node.type);
}

} // namespace

Evaluator::Evaluator(Workshop& workshop, std::size_t function, const std::optional<SubGraphUse>& use)
    : m_workshop(workshop), m_program(workshop.program), m_function(function),
      m_graph(*m_program.functions[function].graph), m_use(use), m_builder(m_program.exprs, function),
      m_sources(workshop, m_builder), m_states(m_graph.nodes.size()), m_componentsRead(componentsRead(m_graph)) {
    Function& built = m_program.functions[function];
    built.isHalf =
        m_graph.precision == Precision::Half || (m_graph.precision == Precision::Switchable && use && use->isHalf);
    for (std::size_t index = 0; use && index < m_graph.items.size(); ++index) {
        const Item& item = m_graph.items[index];
        if (item.role != Item::Role::Property)
            continue;
        const std::string& words = camelCase(item.title).empty() ? item.reference : item.title;
        built.parameters.push_back(m_parameters[index] =
                                       m_builder.add({.kind = Expr::Kind::Parameter,
                                                      .type = item.type == Type::Other ? Type::Float : item.type,
                                                      .index = built.parameters.size(),
                                                      .words = words,
                                                      .subject = words,
                                                      .isColor = item.kind == "Color",
                                                      .isHalf = built.isHalf}));
    }
}

void Evaluator::refuse(Code kind, const Node& node, std::string message) {
    throw JsonError{Diagnostic::error(kind, node.place, std::move(message))};
}

void Evaluator::addOutput(const Exit& exit, const Variable& output) {
    const Slot& slot = m_graph.slotOf(exit);
    const Node& node = m_graph.nodes[exit.node];
    if (slot.source)
        evaluateUpTo(slot.source->node);
    ExprId value = inputOf(slot, slot.type == Type::Other ? output.type : slot.type, node);
    if (exit.takesAlpha)
        value = m_builder.member(value, "a");
    value = m_builder.convert(value, output.type).value_or(value);
    std::vector<ExprId>& outputs = m_program.functions[m_function].outputs;
    outputs.push_back(m_builder.add({.kind = Expr::Kind::Output,
                                     .type = output.type,
                                     .text = output.name,
                                     .operands = {m_builder.scalarIn(value).value_or(value)},
                                     .index = outputs.size(),
                                     .node = &node,
                                     .isHalf = m_program.functions[m_function].isHalf}));
}

// A chain of nodes may be far longer than the stack is deep.
void Evaluator::evaluateUpTo(std::size_t last) {
    using Progress = State::Progress;
    struct Visit {
        std::size_t node = 0;
        std::size_t nextInput = 0;
    };
    std::vector<Visit> path;
    const auto enter = [&](std::size_t node) {
        if (m_states[node].progress == Progress::Open) {
            std::string ring = m_graph.nodes[node].title;
            for (auto visit = path.rbegin(); ring.size() < 200; ++visit) {
                ring += " > " + m_graph.nodes[visit->node].title;
                if (visit->node == node)
                    break;
            }
            refuse(code::graphCycle, m_graph.nodes[node], phrase("these nodes form a cycle: {}", ring));
        }
        if (m_states[node].progress == Progress::Waiting) {
            m_states[node].progress = Progress::Open;
            path.push_back({node});
        }
    };
    for (enter(last); !path.empty();) {
        const auto [node, input] = path.back();
        const std::vector<Slot>& inputs = m_graph.nodes[node].inputs;
        if (input == inputs.size()) {
            evaluate(node);
            m_states[node].progress = Progress::Done;
            path.pop_back();
            continue;
        }
        ++path.back().nextInput;
        if (const std::optional<Slot::Source>& source = inputs[input].source)
            enter(source->node);
    }
}

void Evaluator::evaluate(std::size_t index) {
    const Node& node = m_graph.nodes[index];
    State& state = m_states[index];
    try {
        state.isHalf = isHalf(node);
        state.outputs = outputsOf(node, state.isHalf);
    } catch (const JsonError& error) {
        for (const Slot& output : node.outputs)
            state.outputs.push_back(
                m_sources.failure(output.type == Type::Other ? Type::Float : output.type, node, error.diagnostic));
    }
}

bool Evaluator::isHalf(const Node& node) const {
    enum { Inherit, Single, Half };
    const int own = wholeSetting(node.item ? *m_graph.items[*node.item].json : *node.json, "m_Precision");
    if (own == Single || own == Half)
        return own == Half;
    std::optional<bool> inherited;
    for (const Slot& slot : node.inputs) {
        if (slot.source && own == Inherit)
            inherited = inherited.value_or(true) && m_states[slot.source->node].isHalf;
    }
    return inherited.value_or(m_program.functions[m_function].isHalf);
}

std::optional<ExprId> Evaluator::arriving(const Slot& slot) const {
    return slot.source ? std::optional(m_states[slot.source->node].outputs[slot.source->output]) : std::nullopt;
}

ExprId Evaluator::inputOf(const Slot& slot, Type type, const Node& node) {
    const std::optional<ExprId> value = arriving(slot);
    if (!value)
        return m_sources.defaultOf(slot, type, node);
    // An error is told once, and not again as a mismatch.
    if (m_builder[*value].kind == Expr::Kind::Failure && !isVector(type))
        return m_builder.add({.kind = Expr::Kind::Cast, .type = type, .operands = {*value}});
    if (const std::optional<ExprId> converted = m_builder.convert(*value, type))
        return *converted;
    return m_sources.failure(
        type, node,
        Diagnostic::error(code::mismatchedEdge, node.place,
                          phrase("the input '{}' of the node '{}' takes a {}, but is given a {}", slot.title,
                                 node.title, nameOf(type), nameOf(m_builder[*value].type))));
}

Type Evaluator::Wired::typeOf(const Slot& output) const {
    if (output.dynamic == Slot::Dynamic::No)
        return output.type;
    const bool isSquare =
        output.dynamic == Slot::Dynamic::Matrix || (output.dynamic == Slot::Dynamic::Either && hasOnlyMatrices);
    return isSquare ? matrixOf(width) : vectorOf(width);
}

Evaluator::Wired Evaluator::wire(const Node& node) {
    // The narrowest vector decides, but a scalar fits any, and a matrix overrules them all.
    int vectorWidth = 0;
    int matrixWidth = 0;
    Wired wired{.node = node, .hasOnlyMatrices = true};
    const auto takesMatrix = [&](const Slot& slot) {
        const std::optional<ExprId> value = arriving(slot);
        return slot.dynamic == Slot::Dynamic::Matrix ||
               (slot.dynamic == Slot::Dynamic::Either && value && isMatrix(m_builder[*value].type));
    };
    for (const Slot& slot : node.inputs) {
        if (slot.dynamic == Slot::Dynamic::No)
            continue;
        wired.hasMatrix |= takesMatrix(slot);
        wired.hasOnlyMatrices &= takesMatrix(slot);
        const std::optional<ExprId> value = arriving(slot);
        const int width = value ? widthOf(m_builder[*value].type) : 1;
        int& narrowest = takesMatrix(slot) ? matrixWidth : vectorWidth;
        if (width > 1)
            narrowest = narrowest == 0 ? width : std::min(narrowest, width);
    }
    wired.hasOnlyMatrices &= wired.hasMatrix;
    wired.width = wired.hasMatrix ? std::max(matrixWidth, 2) : std::max(vectorWidth, 1);
    if (worksPerComponent(node) && !wired.hasMatrix)
        wired.width = std::min(wired.width, m_componentsRead[static_cast<std::size_t>(&node - m_graph.nodes.data())]);
    wired.fullWidth = wired.width;
    for (const Slot& slot : node.inputs) {
        const Type dynamic = takesMatrix(slot) ? matrixOf(wired.width) : vectorOf(wired.width);
        const Type type = slot.dynamic == Slot::Dynamic::No ? slot.type : dynamic;
        // Any property may lead to such a slot, and its value is not what is asked for.
        wired.inputs.push_back(slot.kind == "PropertyConnectionState" ? m_builder.constant(Type::Bool, {})
                                                                      : inputOf(slot, type, node));
    }
    return wired;
}

void Evaluator::dropSplats(Wired& wired) {
    std::vector<ExprId> scalars = wired.inputs;
    for (std::size_t index = 0; index < scalars.size(); ++index) {
        if (wired.node.inputs[index].dynamic == Slot::Dynamic::No)
            continue;
        const std::optional<ExprId> scalar = m_builder.scalarIn(scalars[index]);
        if (!scalar)
            return;
        scalars[index] = *scalar;
    }
    wired.inputs = std::move(scalars);
    wired.width = 1;
}

std::vector<ExprId> Evaluator::outputsOf(const Node& node, bool isHalf) {
    if (node.kind == "SubGraph")
        return callSubGraph(node, isHalf);
    if ((node.kind == "RedirectNodeData" || node.kind == "GetLocalVariable") && !node.inputs.empty()) {
        if (const std::optional<ExprId> value = arriving(node.inputs.front()))
            return std::vector(node.outputs.size(), *value);
    }
    Wired wired = wire(node);
    wired.isHalf = isHalf;
    if (node.kind == "CustomFunction")
        return callCustomFunction(wired);
    if (const std::optional<ExprId> value = node.outputs.empty() ? std::nullopt : fromSpecialNode(wired))
        return std::vector(node.outputs.size(), label(*value, wired, node.title));
    const Json* entry = findNodeEntry(node.kind);
    if (!entry)
        refuse(code::unknownNode, node, whyUnknown(node));
    if (worksPerComponent(node))
        dropSplats(wired);
    // A sampler that is not connected is the texture's own.
    const auto texture = std::ranges::find_if(node.inputs, isTexture, &Slot::type);
    for (std::size_t index = 0; index < node.inputs.size() && texture != node.inputs.end(); ++index) {
        if (node.inputs[index].type == Type::Sampler && !node.inputs[index].source)
            wired.inputs[index] = m_sources.samplerOf(wired.inputs[texture - node.inputs.begin()]);
    }
    std::vector<ExprId> outputs;
    outputs.reserve(node.outputs.size());
    for (std::size_t output = 0; output < node.outputs.size(); ++output)
        outputs.push_back(fromTable(*entry, wired, output));
    return outputs;
}

ExprId Evaluator::fromTable(const Json& entry, const Wired& wired, std::size_t output) {
    const Node& node = wired.node;
    const Slot& slot = node.outputs[output];
    const Type type = wired.typeOf(slot);
    const NodeOutput built = buildNodeOutput(entry, {m_builder, node, wired.inputs, wired.width}, output);
    if (!built.value || type == Type::Other)
        return m_sources.failure(
            Type::Float, node,
            Diagnostic::error(code::brokenNode, node.place,
                              phrase("Sheen does not know the output '{}' of the node '{}'", slot.title, node.title)));
    if (m_builder[*built.value].type == Type::Other)
        m_builder[*built.value].type = type;
    const std::string& name = built.name.empty() ? node.title : built.name;
    if (built.whole)
        label(*built.whole, wired, built.wholeName.empty() ? name : built.wholeName, built.isLandmark);
    const ExprId value = m_builder.convert(*built.value, type).value_or(*built.value);
    const bool isNamedBySlot = built.isOneOfSeveral && !built.whole && built.name.empty();
    label(value, wired, isNamedBySlot ? name + ' ' + slot.title : name, built.isLandmark && !built.whole);
    for (std::size_t input = 0; input < node.inputs.size(); ++input)
        nameByRole(m_builder, wired.inputs[input], node.inputs[input], built.whole.value_or(value));
    // A swizzle may pass over the value itself, and so the needs go to all that it is made of.
    std::vector<ExprId> carriers{built.whole.value_or(*built.value)};
    if (const Expr& made = m_builder[carriers.front()];
        made.kind == Expr::Kind::Construct || made.kind == Expr::Kind::Swizzle)
        std::ranges::copy_if(made.operands, std::back_inserter(carriers),
                             [&](ExprId part) { return m_builder[part].kind != Expr::Kind::Constant; });
    for (const ExprId carrier : carriers) {
        for (const std::string& macro : built.defines)
            m_program.defines.emplace_back(carrier, macro);
        if (!built.note.empty())
            m_program.diagnostics.emplace_back(carrier,
                                               Diagnostic::warning(code::approximatedNode, node.place,
                                                                   phrase("the node '{}' is approximated: {}",
                                                                          node.title, translated(built.note.c_str()))));
    }
    return wired.width < wired.fullWidth ? *m_builder.convert(value, vectorOf(wired.fullWidth)) : value;
}

ExprId Evaluator::label(ExprId value, const Wired& wired, const std::string& name, bool isLandmark) {
    Expr& expr = m_builder[value];
    if (expr.node || expr.kind == Expr::Kind::Constant || expr.kind == Expr::Kind::Parameter)
        return value;
    expr.node = &wired.node;
    expr.isLandmark = isLandmark;
    expr.isHalf = wired.isHalf;
    const auto isColor = [&](ExprId input) { return m_builder[input].isColor || isTexture(m_builder[input].type); };
    expr.isColor |= widthOf(expr.type) >= 3 && std::ranges::any_of(wired.inputs, isColor);
    nameResult(m_builder, value, wired.inputs, name);
    // A swizzle may take a call out of the vector that it is a part of.
    for (const ExprId part : expr.kind == Expr::Kind::Construct ? expr.operands : std::vector<ExprId>()) {
        if (m_builder[part].kind == Expr::Kind::Call && std::ranges::count(wired.inputs, part) == 0)
            label(part, wired, name, isLandmark);
    }
    return value;
}

} // namespace sheen::assets::graph
