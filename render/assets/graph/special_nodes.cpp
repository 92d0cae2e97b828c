#include "render/assets/graph/codes.h"
#include "render/assets/graph/evaluator.h"
#include "render/assets/graph/formula.h"
#include "render/assets/graph/naming.h"
#include "render/compiler/source/text.h"

#include <algorithm>

// The nodes that a formula cannot describe, since they depend on the blackboard or hold an asset.
namespace sheen::assets::graph {

std::string interpolatorField(std::string_view name) {
    return NameScope().claim(identifierOf(name));
}

std::optional<std::size_t> itemAskedAbout(const Graph& graph, const Node& branch) {
    const Node* node = &branch;
    // Bounded, since redirects may form a ring.
    for (std::size_t step = 0; step < graph.nodes.size() && !node->inputs.empty(); ++step) {
        const std::optional<Slot::Source>& source = node->inputs.front().source;
        if (!source)
            break;
        node = &graph.nodes[source->node];
        if (node->kind != "RedirectNodeData")
            return node->item;
    }
    return std::nullopt;
}

std::optional<ExprId> Evaluator::fromSpecialNode(const Wired& wired) {
    const Node& node = wired.node;
    const Json& json = *node.json;
    if (node.kind == "Property")
        return property(node);
    if (node.kind == "Keyword")
        return keyword(wired);
    if (node.kind == "Dropdown")
        return dropdown(wired);
    if (node.kind == "BranchOnInputConnection")
        return branchOnConnection(wired);
    if (node.kind == "Swizzle")
        return swizzle(wired);
    if (node.kind == "CustomInterpolator")
        return interpolator(node);
    if (node.kind == "AppendVector")
        return append(wired);
    if (node.kind == "Gradient")
        return m_sources.gradient(json, "gradient");
    if (node.kind == "SamplerState")
        return m_sources.sampler(wholeSetting(json, "m_filter"), wholeSetting(json, "m_wrap"),
                                 wholeSetting(json, "m_aniso"));
    // Without 2D lights, their texture is as white as an empty one.
    if ((node.kind.ends_with("Asset") || node.kind == "LightTexture") && isTexture(node.outputs.front().type))
        return m_sources.nodeTexture(node.outputs.front().type, json, node);
    if (node.kind == "RedirectNodeData" || node.kind == "GetLocalVariable")
        return wired.inputs.empty() ? m_builder.constant(Type::Float, {0}) : wired.inputs.front();
    return std::nullopt;
}

const Item& Evaluator::itemOf(const Node& node) const {
    if (!node.item)
        refuse(code::brokenNode, node,
               phrase("the node '{}' reads something that is not on the blackboard", node.title));
    return m_graph.items[*node.item];
}

ExprId Evaluator::property(const Node& node) {
    const Item& item = itemOf(node);
    if (const auto parameter = m_parameters.find(static_cast<std::size_t>(&item - m_graph.items.data()));
        parameter != m_parameters.end())
        return parameter->second;
    const ExprId value = m_sources.uniform(item, node);
    for (const ExprId part :
         {value, m_builder[value].text == "GraphHDRColor" ? m_builder[value].operands.front() : value}) {
        Expr& expr = m_builder[part];
        if (expr.node)
            continue;
        expr.node = &node;
        expr.hasAlias = expr.kind == Expr::Kind::Name && isMadeUpReference(item.reference) &&
                        !isMadeUpReference(item.title) && !camelCase(item.title).empty();
        expr.words = expr.subject = camelCase(item.title).empty() ? item.reference : item.title;
    }
    return value;
}

ExprId Evaluator::inputWithId(const Wired& wired, int id, const std::string& title) {
    const std::vector<Slot>& inputs = wired.node.inputs;
    auto found = std::ranges::find(inputs, id, &Slot::id);
    if (found == inputs.end())
        found = inputs.begin() + static_cast<std::ptrdiff_t>(findSlot(inputs, title).value_or(inputs.size()));
    if (found == inputs.end())
        refuse(code::brokenNode, wired.node, phrase("the node '{}' lacks its input '{}'", wired.node.title, title));
    return wired.inputs[found - inputs.begin()];
}

ExprId Evaluator::keyword(const Wired& wired) {
    const Item& item = itemOf(wired.node);
    const std::vector<Item::Entry> boolean{{1, "On", item.reference}, {2, "Off", ""}};
    Expr choice{.kind = Expr::Kind::Switch, .type = vectorOf(wired.width)};
    for (const Item::Entry& entry : item.entries.empty() ? boolean : item.entries) {
        const ExprId value = inputWithId(wired, entry.id, entry.title);
        choice.operands.push_back(value);
        choice.text += entry.reference + ' ';
    }
    if (std::ranges::count(choice.operands, choice.operands.front()) == std::ssize(choice.operands))
        return choice.operands.front();
    for (ExprId& operand : choice.operands)
        operand = m_builder.scalarIn(operand).value_or(operand);
    return label(m_builder.add(std::move(choice)), wired, wired.node.title);
}

ExprId Evaluator::dropdown(const Wired& wired) {
    const Item& item = itemOf(wired.node);
    if (item.entries.empty())
        refuse(code::brokenNode, wired.node, phrase("the dropdown '{}' has no entries", item.title));
    auto chosen = item.entries.end();
    if (m_use && m_use->choices.contains(item.reference))
        chosen = std::ranges::find(item.entries, m_use->choices.at(item.reference), &Item::Entry::title);
    if (chosen == item.entries.end())
        chosen = item.entries.begin() +
                 std::clamp<std::ptrdiff_t>(wholeSetting(*item.json, "m_Value"), 0, std::ssize(item.entries) - 1);
    return inputWithId(wired, chosen->id, chosen->title);
}

ExprId Evaluator::branchOnConnection(const Wired& wired) {
    const std::optional<std::size_t> item = itemAskedAbout(m_graph, wired.node);
    const bool isConnected = m_use && item && m_use->connected.contains(*item);
    return isConnected ? inputWithId(wired, 1, "Connected") : inputWithId(wired, 2, "NotConnected");
}

ExprId Evaluator::swizzle(const Wired& wired) {
    const Json& json = *wired.node.json;
    const ExprId input = inputWithId(wired, 0, "In");
    std::string mask = lowerCase(textSetting(json, json.find("convertedMask") ? "convertedMask" : "_maskInput"));
    if (json.find("m_RedChannel") && wholeSetting(json, "m_SGVersion") == 0) {
        // The older node keeps its width, and has a menu for each channel.
        mask.clear();
        for (const char* channel : {"m_RedChannel", "m_GreenChannel", "m_BlueChannel", "m_AlphaChannel"})
            mask += "xyzw"[std::clamp(wholeSetting(json, channel), 0, wired.width - 1)];
        mask.resize(static_cast<std::size_t>(wired.width));
    }
    for (const auto& [channel, axis] : {std::pair('r', 'x'), {'g', 'y'}, {'b', 'z'}, {'a', 'w'}})
        std::ranges::replace(mask, channel, axis);
    if (mask.empty() || mask.size() > 4 || mask.find_first_not_of("xyzw") != std::string::npos)
        refuse(code::brokenNode, wired.node,
               phrase("the mask of the node '{}' must be one to four of x, y, z and w", wired.node.title));
    return label(m_builder.member(input, mask), wired, "{}");
}

ExprId Evaluator::append(const Wired& wired) {
    // Unlike other dynamic slots, each of these keeps its own width.
    const auto part = [&](std::size_t index) {
        const std::optional<ExprId> value =
            index < wired.inputs.size() ? arriving(wired.node.inputs[index]) : std::nullopt;
        if (value && isVector(m_builder[*value].type))
            return *value;
        return m_builder.member(inputWithId(wired, static_cast<int>(index), index == 0 ? "A" : "B"), "x");
    };
    const ExprId first = part(0);
    return label(m_builder.append(first, part(1)), wired, "{} vector");
}

ExprId Evaluator::interpolator(const Node& node) {
    const std::string name = textSetting(*node.json, "customBlockNodeName");
    const auto found = std::ranges::find(m_program.interpolators, interpolatorField(name), &Variable::name);
    if (found == m_program.interpolators.end())
        refuse(code::brokenNode, node, phrase("the vertex stage has no custom interpolator called '{}'", name));
    // Not a swizzle, whatever its letters.
    return m_builder.add({.kind = Expr::Kind::Member,
                          .type = found->type,
                          .text = found->name,
                          .operands = {m_sources.input("custom", Type::Other)},
                          .node = &node,
                          .subject = name});
}

} // namespace sheen::assets::graph
