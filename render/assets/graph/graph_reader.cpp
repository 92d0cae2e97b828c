#include "render/assets/graph/codes.h"
#include "render/assets/graph/graph_parts.h"
#include "render/assets/graph/settings.h"

#include <algorithm>
#include <map>
#include <set>

namespace sheen::assets::graph {
namespace {

using IndexById = std::map<std::string, std::size_t>;

std::optional<std::size_t> indexOf(const IndexById& indices, const std::string& id) {
    const auto found = indices.find(id);
    return found == indices.end() ? std::nullopt : std::optional(found->second);
}

/// Where the generations keep the same things.
struct Layout {
    std::string_view nodes, slotList, edges, groups, notes, properties, keywords;
    std::string_view id, itemId, groupOfNode, nodeOfEnd, propertyOfNode, keywordOfNode;
};

constexpr Layout objectRun{"m_Nodes",      "m_Slots",         "m_Edges",       "m_GroupDatas", "m_StickyNoteDatas",
                           "m_Properties", "m_Keywords",      "m_ObjectId",    "m_ObjectId",   "m_Group.m_Id",
                           "m_Node.m_Id",  "m_Property.m_Id", "m_Keyword.m_Id"};
constexpr Layout nestedStrings{
    "m_SerializableNodes",     "m_SerializableSlots",    "m_SerializableEdges",  "m_Groups",
    "m_StickyNotes",           "m_SerializedProperties", "m_SerializedKeywords", "m_GuidSerialized",
    "m_Guid.m_GuidSerialized", "m_GroupGuidSerialized",  "m_NodeGUIDSerialized", "m_PropertyGuidSerialized",
    "m_KeywordGuidSerialized"};

class GraphReader {
public:
    explicit GraphReader(Graph& graph)
        : m_graph(graph), m_root(graph.objects.front()),
          m_layout(m_root.find(nestedStrings.nodes) ? nestedStrings : objectRun) {
        for (const Json& object : graph.objects)
            m_objects.emplace(textSetting(object, "m_ObjectId"), &object);
    }

    void read() {
        if (!m_root.find(m_layout.nodes))
            m_root.fail(phrase("this is not a Shader Graph: it has no list of nodes"), code::notAGraph);
        constexpr Precision precisions[] = {Precision::Single, Precision::Switchable, Precision::Half};
        const int older = wholeSetting(m_root, "m_ConcretePrecision") == 0 ? 0 : 2;
        m_graph.precision = precisions[std::clamp(wholeSetting(m_root, "m_GraphPrecision", older), 0, 2)];
        readBlackboard();
        readAnnotations();
        readNodes();
        for (const Record& edge : listed(m_root, m_layout.edges))
            readEdge(*edge.json);
        joinLocalVariables();
        findExits();
        readTargets();
    }

private:
    /// A list's item is the object itself, the id of one, or its text.
    Record resolve(const Json& item) {
        if (const Json* text = item.find("JSONnodeData"))
            return Record{textSetting(item, "typeInfo.fullName"), &m_graph.objects.emplace_back(text->nested())};
        const Json* id = item.find("m_Id");
        if (!id)
            return Record{"", &item};
        if (const auto found = m_objects.find(id->text()); found != m_objects.end())
            return Record{textSetting(*found->second, "m_Type"), found->second};
        id->fail(phrase("the file has no object with this id; is it cut short, or badly merged?"), code::notAGraph);
    }

    std::vector<Record> listed(const Json& holder, std::string_view field) {
        std::vector<Record> records;
        // A merge can list an object twice.
        std::set<const Json*> seen;
        for (const Json& item : listSetting(holder, field)) {
            if (Record record = resolve(item); seen.insert(record.json).second)
                records.push_back(std::move(record));
        }
        return records;
    }

    void readBlackboard() {
        for (const std::string_view field : {m_layout.properties, m_layout.keywords, std::string_view("m_Dropdowns")}) {
            for (const Record& record : listed(m_root, field)) {
                m_items.emplace(textSetting(*record.json, m_layout.itemId), m_graph.items.size());
                m_graph.items.push_back(readItem(record));
            }
        }
        std::set<std::size_t> placed;
        m_graph.categories.emplace_back();
        for (const Record& record : listed(m_root, "m_CategoryData")) {
            Category& category = m_graph.categories.emplace_back(Category{textSetting(*record.json, "m_Name")});
            for (const Json& child : listSetting(*record.json, "m_ChildObjectList")) {
                const std::optional<std::size_t> item = indexOf(m_items, textSetting(child, "m_Id"));
                if (item && placed.insert(*item).second)
                    category.items.push_back(*item);
            }
        }
        for (std::size_t item = 0; item < m_graph.items.size(); ++item) {
            if (!placed.contains(item))
                m_graph.categories.front().items.push_back(item);
        }
    }

    void readAnnotations() {
        for (const Record& record : listed(m_root, m_layout.groups)) {
            m_groups.emplace(textSetting(*record.json, m_layout.id), m_graph.groups.size());
            m_graph.groups.push_back(textSetting(*record.json, "m_Title"));
        }
        for (const Record& record : listed(m_root, m_layout.notes))
            m_graph.notes.emplace_back(readNote(*record.json)).group =
                indexOf(m_groups, textSetting(*record.json, m_layout.groupOfNode));
    }

    void readNodes() {
        for (const Record& record : listed(m_root, m_layout.nodes)) {
            m_nodes.emplace(textSetting(*record.json, m_layout.id), m_graph.nodes.size());
            Node& node = m_graph.nodes.emplace_back(readNode(record, listed(*record.json, m_layout.slotList)));
            node.group = indexOf(m_groups, textSetting(*record.json, m_layout.groupOfNode));
            if (node.kind == "Property" || node.kind == "Keyword" || node.kind == "Dropdown") {
                const std::string_view field = node.kind == "Property"  ? m_layout.propertyOfNode
                                               : node.kind == "Keyword" ? m_layout.keywordOfNode
                                                                        : "m_Dropdown.m_Id";
                node.item = indexOf(m_items, textSetting(*record.json, field));
            }
            if (node.item)
                node.title = m_graph.items[*node.item].title;
        }
    }

    void readEdge(const Json& edge) {
        const Json& start = edge.at("m_OutputSlot");
        const Json& end = edge.at("m_InputSlot");
        const auto nodeAt = [&](const Json& side) { return indexOf(m_nodes, textSetting(side, m_layout.nodeOfEnd)); };
        const auto warn = [&](const Json& side, std::string message) {
            m_graph.warnings.push_back(
                Diagnostic::warning(code::danglingEdge, side.roughLocation(), std::move(message)));
        };
        const std::optional<std::size_t> from = nodeAt(start);
        const std::optional<std::size_t> to = nodeAt(end);
        if (!from || !to) {
            const std::optional<std::size_t> other = from ? from : to;
            warn(from ? end : start,
                 other ? phrase("an edge joins the node '{}' to one that the graph does not have, so it is ignored",
                                m_graph.nodes[*other].title)
                       : phrase("this edge joins nodes that the graph does not have, so it is ignored"));
            return;
        }
        const std::vector<Slot>& outputs = m_graph.nodes[*from].outputs;
        std::vector<Slot>& inputs = m_graph.nodes[*to].inputs;
        const auto output = std::ranges::find(outputs, wholeSetting(start, "m_SlotId"), &Slot::id);
        const auto input = std::ranges::find(inputs, wholeSetting(end, "m_SlotId"), &Slot::id);
        const bool lacksOutput = output == outputs.end();
        if (lacksOutput || input == inputs.end())
            warn(lacksOutput ? start : end,
                 phrase("this edge names a slot that the node '{}' does not have, so it is ignored",
                        m_graph.nodes[lacksOutput ? *from : *to].title));
        else
            input->source = Slot::Source{*from, static_cast<std::size_t>(output - outputs.begin())};
    }

    /// Tuanjie, Unity's edition for China, has nodes that stand for an edge by a name.
    void joinLocalVariables() {
        std::map<std::string, const Slot*> variables;
        for (const Node& node : m_graph.nodes) {
            if (node.kind == "LocalVariableRegister" && !node.inputs.empty())
                variables.emplace(textSetting(*node.json, "m_Variable"), &node.inputs.front());
        }
        for (Node& node : m_graph.nodes) {
            if (node.kind != "GetLocalVariable")
                continue;
            if (const auto found = variables.find(textSetting(*node.json, "m_Variable")); found != variables.end())
                node.inputs = {*found->second};
        }
    }

    void findExits() {
        std::optional<std::size_t> master;
        const std::optional<std::size_t> active =
            indexOf(m_nodes, textSetting(m_root, "m_ActiveOutputNodeGuidSerialized"));
        for (std::size_t index = 0; index < m_graph.nodes.size(); ++index) {
            const Node& node = m_graph.nodes[index];
            if (node.kind == "SubGraphOutput") {
                m_graph.isSubGraph = true;
                for (std::size_t input = 0; input < node.inputs.size(); ++input)
                    m_graph.exits.push_back({"", index, input});
            } else if (node.kind == "Block" && !node.inputs.empty()) {
                const std::string descriptor = textSetting(*node.json, "m_SerializedDescriptor");
                m_graph.exits.push_back({descriptor.substr(0, descriptor.find('#')), index, 0});
            } else if (node.type.ends_with("MasterNode") && (!master || index == active)) {
                master = index;
            }
        }
        if (master && !m_graph.isSubGraph) {
            const Node& node = m_graph.nodes[*master];
            m_graph.exits = exitsOfMaster(node, *master);
            m_graph.targets.push_back({.type = node.type, .settings = node.json});
        }
    }

    void readTargets() {
        for (const Record& record : listed(m_root, "m_ActiveTargets")) {
            TargetRecord& target = m_graph.targets.emplace_back(TargetRecord{record.type, record.json});
            if (!textSetting(*record.json, "m_ActiveSubTarget.m_Id").empty()) {
                const Record sub = resolve(record.json->at("m_ActiveSubTarget"));
                target.subTargetType = sub.type;
                target.subTarget = sub.json;
            }
            for (const auto& [holder, field] : {std::pair(record.json, "m_Datas"), {&m_root, "m_SubDatas"}}) {
                for (const Record& data : listed(*holder, field))
                    target.data.push_back(data.json);
            }
        }
    }

    Graph& m_graph;
    const Json& m_root;
    const Layout& m_layout;
    std::map<std::string, const Json*> m_objects;
    IndexById m_nodes;
    IndexById m_items;
    IndexById m_groups;
};

} // namespace

Result<std::unique_ptr<Graph>> readGraph(const SourceFile& file) {
    return parseJsonRun(file).and_then([&](std::vector<Json> objects) -> Result<std::unique_ptr<Graph>> {
        if (objects.empty())
            return failure(code::notAGraph, {file.path()}, phrase("this is not a Shader Graph: the file is empty"));
        auto graph = std::make_unique<Graph>();
        graph->path = file.path();
        std::ranges::move(objects, std::back_inserter(graph->objects));
        return interpretJson([&]() -> std::unique_ptr<Graph> {
            GraphReader(*graph).read();
            return std::move(graph);
        });
    });
}

} // namespace sheen::assets::graph
