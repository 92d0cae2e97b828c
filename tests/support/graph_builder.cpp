#include "tests/support/graph_builder.h"

#include <QJsonDocument>

#include <algorithm>

namespace sheen::test {
namespace {

QString classOf(const QString& type) {
    return type.contains('.') ? type : "UnityEditor.ShaderGraph." + type;
}

QString nodeId(int index) {
    return "node" + QString::number(index);
}

QJsonObject linkTo(const QString& id) {
    return {{"m_Id", id}};
}

QJsonObject merged(QJsonObject object, const QJsonObject& more) {
    for (auto field = more.begin(); field != more.end(); ++field)
        object[field.key()] = field.value();
    return object;
}

void append(QJsonObject& object, const QString& field, const QJsonValue& item) {
    QJsonArray items = object[field].toArray();
    items.append(item);
    object[field] = items;
}

QJsonValue slotValue(const QString& kind, const QStringList& numbers) {
    const auto at = [&](int index) { return numbers.value(index).toDouble(); };
    if (kind == "Boolean")
        return at(0) != 0;
    if (kind == "Vector1")
        return at(0);
    QJsonObject value;
    if (kind == "DynamicValue" || kind.contains("Matrix")) {
        for (int index = 0; index < 16; ++index)
            value[QString("e%1%2").arg(index / 4).arg(index % 4)] = at(index);
        return value;
    }
    return QJsonObject{{"x", at(0)}, {"y", at(1)}, {"z", at(2)}, {"w", at(3)}};
}

QJsonObject parsePort(QString port, int id) {
    const bool isOutput = port.startsWith('>');
    port.remove('>');
    const QString name = port.section(':', 0, 0).replace('~', ' ');
    const QString kind = port.section(':', 1).section('=', 0, 0);
    return {{"m_Type", classOf(kind + "MaterialSlot")},
            {"m_Id", id},
            {"m_DisplayName", name},
            {"m_ShaderOutputName", name},
            {"m_SlotType", isOutput ? 1 : 0},
            {"m_Value", slotValue(kind, port.section('=', 1).split(','))}};
}

QJsonObject namedInput(const QString& type, const QString& name, const QString& reference) {
    return {{"m_Type", classOf(type)},
            {"m_ObjectId", reference},
            {"m_Guid", QJsonObject{{"m_GuidSerialized", reference}}},
            {"m_Name", name},
            {"m_DefaultReferenceName", reference},
            {"m_OverrideReferenceName", ""},
            {"m_GeneratePropertyBlock", true}};
}

QJsonArray entriesOf(const QStringList& names) {
    QJsonArray entries;
    for (const QString& name : names)
        entries.append(
            QJsonObject{{"id", entries.size() + 1}, {"displayName", name}, {"referenceName", name.toUpper()}});
    return entries;
}

QString choicePorts(const QStringList& entries) {
    return ">Out:DynamicVector " + entries.join(":DynamicVector ") + ":DynamicVector";
}

QJsonObject nested(QJsonObject object) {
    const QJsonValue type = object.take("m_Type");
    object.remove("m_ObjectId");
    return {{"typeInfo", QJsonObject{{"fullName", type}}},
            {"JSONnodeData", QString::fromUtf8(QJsonDocument(object).toJson())}};
}

} // namespace

GraphBuilder::GraphBuilder() : m_root{{"m_Path", "Shader Graphs"}} {
    addTarget(universalTarget, {}, universalUnlit);
}

GraphBuilder::Node GraphBuilder::add(const QString& type, const QString& ports, const QJsonObject& settings) {
    const int index = static_cast<int>(m_nodes.size());
    const QString title = type.section('.', -1).remove("Node");
    Entry entry{merged({{"m_Type", classOf(type)}, {"m_ObjectId", nodeId(index)}, {"m_Name", title}}, settings), {}};
    for (const QString& port : ports.split(' ', Qt::SkipEmptyParts))
        entry.ports.push_back(parsePort(port, static_cast<int>(entry.ports.size())));
    m_nodes.push_back(std::move(entry));
    return {index};
}

QJsonObject& GraphBuilder::slotOf(const Port& port) {
    std::vector<QJsonObject>& ports = m_nodes.at(port.node).ports;
    const auto found =
        std::ranges::find_if(ports, [&](const QJsonObject& slot) { return slot["m_DisplayName"] == port.slot; });
    return ports.at(found - ports.begin());
}

void GraphBuilder::setSlot(const Port& port, const QJsonObject& fields) {
    slotOf(port) = merged(slotOf(port), fields);
}

void GraphBuilder::connect(const Port& from, const Port& to) {
    const auto end = [&](const Port& port) {
        return QJsonObject{{"m_Node", linkTo(nodeId(port.node))}, {"m_SlotId", slotOf(port).value("m_Id")}};
    };
    m_edges.append(QJsonObject{{"m_OutputSlot", end(from)}, {"m_InputSlot", end(to)}});
}

GraphBuilder::Port GraphBuilder::block(const QString& descriptor, const QString& slot) {
    const auto found = std::ranges::find_if(
        m_nodes, [&](const Entry& entry) { return entry.fields["m_SerializedDescriptor"] == descriptor; });
    if (found != m_nodes.end())
        return {static_cast<int>(found - m_nodes.begin()), "In"};
    return add("BlockNode", "In:" + slot, {{"m_SerializedDescriptor", descriptor}, {"m_Name", descriptor}})["In"];
}

GraphBuilder::Port GraphBuilder::constant(const std::vector<double>& numbers) {
    const QString kind = "Vector" + QString::number(numbers.size());
    QString ports = ">Out:" + kind;
    for (std::size_t index = 0; index < numbers.size(); ++index)
        ports += QString(" %1:Vector1=%2").arg("XYZW"[index]).arg(numbers[index], 0, 'g', 9);
    return add(kind + "Node", ports)["Out"];
}

void GraphBuilder::list(const QString& field, const QJsonObject& object) {
    m_listed.emplace_back(field, object);
}

GraphBuilder::Port GraphBuilder::property(const QString& kind, const QString& name, const QString& reference,
                                          const QJsonValue& value, const QJsonObject& settings) {
    list("m_Properties",
         merged(merged(namedInput(kind + "ShaderProperty", name, reference), {{"m_Value", value}}), settings));
    const QString slot = kind == "Color" ? "Vector4" : kind;
    return add("PropertyNode", ">Out:" + slot, {{"m_Property", linkTo(reference)}})["Out"];
}

GraphBuilder::Node GraphBuilder::keyword(const QString& name, const QString& reference, const QStringList& entries,
                                         const QJsonObject& settings) {
    const QJsonObject fields{{"m_KeywordType", entries.empty() ? 0 : 1}, {"m_Entries", entriesOf(entries)}};
    list("m_Keywords", merged(merged(namedInput("ShaderKeyword", name, reference), fields), settings));
    return add("KeywordNode", choicePorts(entries.empty() ? QStringList{"On", "Off"} : entries),
               {{"m_Keyword", linkTo(reference)}, {"m_Name", name}});
}

GraphBuilder::Node GraphBuilder::dropdown(const QString& name, const QString& reference, const QStringList& entries) {
    list("m_Dropdowns", merged(namedInput("ShaderDropdown", name, reference), {{"m_Entries", entriesOf(entries)}}));
    return add("DropdownNode", choicePorts(entries), {{"m_Dropdown", linkTo(reference)}, {"m_Name", name}});
}

GraphBuilder::Node GraphBuilder::subGraph(const QString& guid, const QString& ports, const QJsonObject& settings) {
    const QString link =
        QString(R"({"subGraph": {"fileID": -5475051401550479605, "guid": "%1", "type": 3}})").arg(guid);
    const Node node = add("SubGraphNode", ports, merged({{"m_SerializedSubGraph", link}}, settings));
    Entry& entry = m_nodes.back();
    for (const QJsonObject& slot : entry.ports) {
        if (slot["m_SlotType"] == 0) {
            append(entry.fields, "m_PropertyGuids", slot["m_DisplayName"]);
            append(entry.fields, "m_PropertyIds", slot["m_Id"]);
        }
    }
    return node;
}

GraphBuilder::Node GraphBuilder::outputs(const QString& ports) {
    return add("SubGraphOutputNode", ports);
}

void GraphBuilder::category(const QString& title, const QStringList& references) {
    QJsonObject category{{"m_Type", classOf("CategoryData")}, {"m_ObjectId", "category" + title}, {"m_Name", title}};
    for (const QString& reference : references)
        append(category, "m_ChildObjectList", linkTo(reference));
    list("m_CategoryData", category);
}

void GraphBuilder::group(const QString& title, const std::vector<Node>& nodes) {
    list("m_GroupDatas", {{"m_Type", classOf("GroupData")}, {"m_ObjectId", "group" + title}, {"m_Title", title}});
    for (const Node& node : nodes)
        m_nodes.at(node.index).fields["m_Group"] = linkTo("group" + title);
}

void GraphBuilder::note(const QString& title, const QString& content, const QString& groupTitle) {
    list("m_StickyNoteDatas", {{"m_Type", classOf("StickyNoteData")},
                               {"m_ObjectId", "note" + QString::number(m_listed.size())},
                               {"m_Title", title},
                               {"m_Content", content},
                               {"m_Group", linkTo(groupTitle.isEmpty() ? "" : "group" + groupTitle)}});
}

void GraphBuilder::setTarget(const QString& type, const QJsonObject& settings, const QString& subType,
                             const QJsonObject& subSettings, const QJsonObject& data) {
    std::erase_if(m_listed,
                  [](const auto& entry) { return entry.first == "m_ActiveTargets" || entry.first.isEmpty(); });
    addTarget(type, settings, subType, subSettings, data);
}

void GraphBuilder::addTarget(const QString& type, const QJsonObject& settings, const QString& subType,
                             const QJsonObject& subSettings, const QJsonObject& data) {
    const QString id = "target" + QString::number(m_listed.size());
    QJsonObject target =
        merged({{"m_Type", type}, {"m_ObjectId", id}, {"m_ActiveSubTarget", linkTo(id + "sub")}}, settings);
    list("", merged({{"m_Type", subType}, {"m_ObjectId", id + "sub"}}, subSettings));
    if (!data.isEmpty()) {
        append(target, "m_Datas", linkTo(id + "data"));
        list("", merged({{"m_ObjectId", id + "data"}}, data));
    }
    list("m_ActiveTargets", target);
}

std::string GraphBuilder::text() const {
    QJsonObject root = merged(
        {{"m_SGVersion", 3}, {"m_Type", classOf("GraphData")}, {"m_ObjectId", "graph"}, {"m_Edges", m_edges}}, m_root);
    QByteArray others;
    const auto write = [&](const QJsonObject& object) { others += '\n' + QJsonDocument(object).toJson(); };
    for (const auto& [field, object] : m_listed) {
        if (!field.isEmpty())
            append(root, field, linkTo(object["m_ObjectId"].toString()));
        write(object);
    }
    QJsonArray nodes;
    for (const Entry& entry : m_nodes) {
        QJsonObject node = entry.fields;
        const QString id = node["m_ObjectId"].toString();
        for (const QJsonObject& slot : entry.ports) {
            const QString slotId = id + "slot" + QString::number(slot["m_Id"].toInt());
            append(node, "m_Slots", linkTo(slotId));
            write(merged(slot, {{"m_ObjectId", slotId}}));
        }
        nodes.append(linkTo(id));
        write(node);
    }
    root["m_Nodes"] = nodes;
    return (QJsonDocument(root).toJson() + others).toStdString();
}

std::string GraphBuilder::olderText() const {
    const auto takeId = [](QJsonObject& object, const QString& field) { return object.take(field)["m_Id"].toString(); };
    QJsonObject root = merged({{"m_SerializableNodes", QJsonArray()}}, m_root);
    for (auto [field, object] : m_listed) {
        if (field == "m_Properties" || field == "m_Keywords") {
            append(root, field.replace("m_", "m_Serialized"), nested(object));
        } else if (field == "m_GroupDatas" || field == "m_StickyNoteDatas") {
            object["m_GuidSerialized"] = object.take("m_ObjectId");
            object["m_GroupGuidSerialized"] = takeId(object, "m_Group");
            append(root, field.replace("Datas", "s"), object);
        }
    }
    for (const Entry& entry : m_nodes) {
        QJsonObject node = entry.fields;
        node["m_GuidSerialized"] = node.value("m_ObjectId");
        for (const QString field : {"m_Group", "m_Property", "m_Keyword"})
            node[field + "GuidSerialized"] = takeId(node, field);
        for (const QJsonObject& slot : entry.ports)
            append(node, "m_SerializableSlots", nested(slot));
        append(root, "m_SerializableNodes", nested(node));
    }
    for (const auto& item : m_edges) {
        QJsonObject edge{{"m_Type", "UnityEditor.Graphing.Edge"}};
        for (const QString field : {"m_OutputSlot", "m_InputSlot"}) {
            QJsonObject end = item.toObject().value(field).toObject();
            end["m_NodeGUIDSerialized"] = takeId(end, "m_Node");
            edge[field] = end;
        }
        append(root, "m_SerializableEdges", nested(edge));
    }
    return QJsonDocument(root).toJson().toStdString();
}

} // namespace sheen::test
