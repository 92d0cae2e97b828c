#include "render/assets/base/file_tree.h"
#include "render/assets/graph/codes.h"
#include "render/assets/graph/evaluator.h"
#include "render/assets/graph/naming.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/text.h"

#include <QRegularExpression>

#include <algorithm>

// The nodes that become calls: sub-graphs and Custom Functions.
namespace sheen::assets::graph {
namespace {

/// The node lists its slots' ids by their properties' GUIDs. The oldest files name a slot after the property.
const Slot* slotForProperty(const Node& node, const Item& property) {
    const std::span<const Json> guids = listSetting(*node.json, "m_PropertyGuids");
    const std::span<const Json> ids = listSetting(*node.json, "m_PropertyIds");
    const auto listed = static_cast<std::size_t>(std::ranges::find(guids, property.guid, &Json::text) - guids.begin());
    const auto found = std::ranges::find_if(node.inputs, [&](const Slot& slot) {
        if (listed < std::min(guids.size(), ids.size()))
            return slot.id == ids[listed].integer();
        return slot.name == property.reference || (guids.empty() && slot.title == property.title);
    });
    return found == node.inputs.end() ? nullptr : &*found;
}

SubGraphUse useOf(const Graph& inner, const Node& node, bool isHalf) {
    SubGraphUse use{.isHalf = isHalf && inner.precision == Precision::Switchable};
    const std::span<const Json> dropdowns = listSetting(*node.json, "m_Dropdowns");
    const std::span<const Json> entries = listSetting(*node.json, "m_DropdownSelectedEntries");
    for (std::size_t index = 0; index < std::min(dropdowns.size(), entries.size()); ++index)
        use.choices[identifierOf(dropdowns[index].text())] = entries[index].text();
    for (const Node& branch : inner.nodes) {
        const std::optional<std::size_t> item =
            branch.kind == "BranchOnInputConnection" ? itemAskedAbout(inner, branch) : std::nullopt;
        if (const Slot* slot = item ? slotForProperty(node, inner.items[*item]) : nullptr; slot && slot->source)
            use.connected.insert(*item);
    }
    return use;
}

std::optional<std::string> findDefinition(const std::string& function, const GraphFiles& files,
                                          const std::string& near) {
    const QRegularExpression definition(QString::fromStdString(R"(\bvoid\s+)" + function + R"(\s*\()"));
    std::vector<std::string> paths = files.list(Sought::Include, near);
    std::erase_if(paths, [&](const std::string& path) {
        return !QString::fromStdString(readText(path, limits::sourceBytes).value_or("")).contains(definition);
    });
    return paths.size() == 1 ? std::optional(paths.front()) : std::nullopt;
}

} // namespace

ExprId Evaluator::resultOf(ExprId call, std::size_t index, const Variable& output, const Wired& wired) {
    const ExprId result =
        m_builder.add({.kind = Expr::Kind::Result, .type = output.type, .operands = {call}, .index = index});
    const std::string& title = m_builder[call].words;
    return label(result, wired, isBlandName(output.name) ? title : output.name, true);
}

std::size_t Evaluator::calleeFor(const Graph& inner, const SubGraphUse& use, const Node& node) {
    std::string key = inner.path + (use.isHalf ? "\nhalf" : "\n");
    std::string words = stemOf(inner.path);
    for (const auto& [dropdown, entry] : use.choices) {
        key += fmt::format("\n{}={}", dropdown, entry);
        words += ' ' + entry;
    }
    for (const std::size_t item : use.connected)
        key += fmt::format("\n{}", item);
    if (const auto known = m_workshop.calleeByKey.find(key); known != m_workshop.calleeByKey.end())
        return known->second;

    const std::size_t function = m_program.functions.size();
    m_program.functions.push_back({.graph = &inner, .words = words});
    Evaluator evaluator(m_workshop, function, use);
    for (const Exit& exit : inner.exits) {
        const Slot& slot = inner.slotOf(exit);
        evaluator.addOutput(exit, {isBlandName(slot.title) ? "result" : slot.title,
                                   slot.type == Type::Other ? Type::Float4 : slot.type});
    }
    m_program.subGraphOrder.push_back(function);
    m_program.callees.push_back({.function = function, .node = &node});
    return m_workshop.calleeByKey[key] = m_program.callees.size() - 1;
}

std::vector<ExprId> Evaluator::callSubGraph(const Node& node, bool isHalf) {
    const Result<const Graph*>& found = m_workshop.graphs.subGraphs.at(&node);
    if (!found)
        throw JsonError{found.error()};
    const Graph& inner = **found;
    const std::size_t callee = calleeFor(inner, useOf(inner, node, isHalf), node);
    Wired wired{.node = node, .isHalf = isHalf};
    for (const Item& item : inner.items) {
        if (item.role != Item::Role::Property)
            continue;
        const Slot* slot = slotForProperty(node, item);
        const ExprId value = slot ? inputOf(*slot, item.type, node) : m_sources.defaultOf(item, node);
        wired.inputs.push_back(m_builder.scalarIn(value).value_or(value));
        if (slot)
            nameByRole(m_builder, wired.inputs.back(), *slot, wired.inputs.back());
    }
    const ExprId call = m_builder.add({.kind = Expr::Kind::Invoke,
                                       .operands = wired.inputs,
                                       .index = callee,
                                       .node = &node,
                                       .words = stemOf(inner.path)});
    std::vector<ExprId> outputs;
    for (const Slot& slot : node.outputs) {
        const auto exit =
            std::ranges::find(inner.exits, slot.id, [&](const Exit& each) { return inner.slotOf(each).id; });
        if (exit == inner.exits.end()) {
            outputs.push_back(m_builder.constant(Type::Float, {0}));
            m_program.diagnostics.emplace_back(
                call, Diagnostic::warning(code::danglingEdge, node.place,
                                          phrase("the sub-graph '{}' no longer has the output '{}', which reads as 0",
                                                 node.title, slot.title)));
            continue;
        }
        const Slot& end = inner.slotOf(*exit);
        outputs.push_back(resultOf(call, static_cast<std::size_t>(exit - inner.exits.begin()),
                                   {end.title, end.type == Type::Other ? Type::Float4 : end.type}, wired));
    }
    return outputs;
}

Callee Evaluator::customCallee(const Wired& wired) {
    const Node& node = wired.node;
    const std::string name(trimmed(textSetting(*node.json, "m_FunctionName")));
    if (name.empty() || name != identifierOf(name))
        refuse(code::brokenNode, node,
               phrase("the Custom Function '{}' needs a name made of letters, digits and underscores", name));
    Callee callee{.node = &node,
                  .name = name + (wired.isHalf ? "_half" : "_float"),
                  .isHalf = wired.isHalf,
                  .takesBareTextures = wholeSetting(*node.json, "m_SGVersion") == 0};
    if (wholeSetting(*node.json, "m_SourceType") == 1) {
        callee.body = textSetting(*node.json, "m_FunctionBody");
        if (endsProgram(callee.body))
            refuse(code::brokenNode, node,
                   phrase("the body of the Custom Function '{}' may not hold the word ENDHLSL", name));
        return callee;
    }
    // The first versions stored a path from the project's root.
    const std::string source = textSetting(*node.json, "m_FunctionSource");
    const bool isPath = source.find('.') != std::string::npos;
    std::optional<std::string> file = isPath ? findFile(projectOf(m_graph.path), source)
                                             : m_workshop.files.find(source, Sought::Include, m_graph.path);
    if (!file && !source.empty()) {
        file = findDefinition(callee.name, m_workshop.files, m_graph.path);
        if (file)
            m_program.guesses.push_back(foundByName(node, *file));
    }
    if (!file)
        refuse(code::missingFunctionFile, node,
               source.empty()
                   ? phrase("the Custom Function '{}' names no file", name)
                   : phrase("the file of the Custom Function '{}' is not in the project; the graph knows it as {}",
                            name, source));
    callee.file = *file;
    m_program.includes.push_back(*file);
    return callee;
}

std::vector<ExprId> Evaluator::callCustomFunction(const Wired& wired) {
    const Node& node = wired.node;
    const Callee callee = customCallee(wired);
    Expr call{.kind = Expr::Kind::Invoke,
              .index = m_program.callees.size(),
              .node = &node,
              .words = callee.name.substr(0, callee.name.rfind('_'))};
    for (std::size_t index = 0; index < node.inputs.size(); ++index) {
        const Slot& slot = node.inputs[index];
        nameByRole(m_builder, wired.inputs[index], slot, wired.inputs[index]);
        const bool isBare = takesBareResource(callee, slot);
        call.operands.push_back(
            isBare ? m_builder.member(wired.inputs[index], slot.type == Type::Sampler ? "samplerstate" : "tex")
                   : wired.inputs[index]);
    }
    m_program.callees.push_back(callee);
    const ExprId id = m_builder.add(std::move(call));
    std::vector<ExprId> outputs;
    for (const Slot& slot : node.outputs)
        outputs.push_back(resultOf(id, outputs.size(), {slot.title, wired.typeOf(slot)}, wired));
    return outputs;
}

bool takesBareResource(const Callee& callee, const Slot& slot) {
    return (isTexture(slot.type) || slot.type == Type::Sampler) &&
           (callee.takesBareTextures || wholeSetting(*slot.json, "m_BareResource") != 0);
}

} // namespace sheen::assets::graph
