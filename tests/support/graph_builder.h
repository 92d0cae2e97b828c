#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QString>

#include <string>
#include <vector>

namespace sheen::test {

/// Writes Shader Graph files as Unity lays them out.
class GraphBuilder {
public:
    struct Port {
        int node = 0;
        QString slot;
    };

    struct Node {
        int index = 0;

        Port operator[](const QString& slot) const { return {index, slot}; }
    };

    /// Starts with a Universal target and its Unlit sub-target.
    GraphBuilder();

    /// `type` is a class, in UnityEditor.ShaderGraph unless it has a dot. `ports` reads like
    /// "UV:UV Scale:Vector1=10 Center:Vector2=0.5,0.5 >Out:DynamicVector": a name, the slot's class without
    /// "MaterialSlot", and a value; '>' marks an output, and '~' in a name a space. Ids count from 0.
    Node add(const QString& type, const QString& ports, const QJsonObject& settings = {});
    /// Sets fields of the slot's object, such as m_Space.
    void setSlot(const Port& port, const QJsonObject& fields);
    void connect(const Port& from, const Port& to);

    /// The input of a block such as "SurfaceDescription.BaseColor", which is added on first use.
    Port block(const QString& descriptor, const QString& slot = "Vector3");
    /// A node that gives these one to four numbers.
    Port constant(const std::vector<double>& numbers);

    /// Adds a property of the class KIND + "ShaderProperty", and a node for it. Its GUID is its reference name.
    Port property(const QString& kind, const QString& name, const QString& reference, const QJsonValue& value,
                  const QJsonObject& settings = {});
    /// With no entries it is a Boolean, whose node has the inputs On and Off. The output is Out.
    Node keyword(const QString& name, const QString& reference, const QStringList& entries = {},
                 const QJsonObject& settings = {});
    Node dropdown(const QString& name, const QString& reference, const QStringList& entries);
    /// Its inputs are named by the references of the sub-graph's properties. List its outputs first, in their order.
    Node subGraph(const QString& guid, const QString& ports, const QJsonObject& settings = {});
    /// Makes this a sub-graph, with these outputs.
    Node outputs(const QString& ports);

    void category(const QString& title, const QStringList& references);
    void group(const QString& title, const std::vector<Node>& nodes);
    void note(const QString& title, const QString& content, const QString& groupTitle = {});

    /// Replaces the targets. Both types are whole class names. `data` goes to the target's m_Datas.
    void setTarget(const QString& type, const QJsonObject& settings, const QString& subType,
                   const QJsonObject& subSettings = {}, const QJsonObject& data = {});
    void addTarget(const QString& type, const QJsonObject& settings, const QString& subType,
                   const QJsonObject& subSettings = {}, const QJsonObject& data = {});
    /// Sets a field of the graph's own object, such as m_Path.
    void set(const QString& field, const QJsonValue& value) { m_root[field] = value; }

    /// A run of objects with ids.
    std::string text() const;
    /// One object with nested strings. It has no targets or blocks, so add a master node.
    std::string olderText() const;

private:
    struct Entry {
        QJsonObject fields;
        std::vector<QJsonObject> ports;
    };

    QJsonObject& slotOf(const Port& port);
    void list(const QString& field, const QJsonObject& object);

    QJsonObject m_root;
    std::vector<Entry> m_nodes;
    std::vector<std::pair<QString, QJsonObject>> m_listed; ///< Each with the graph's field that lists it, if one does.
    QJsonArray m_edges;
};

inline const QString universalTarget = "UnityEditor.Rendering.Universal.ShaderGraph.UniversalTarget";
inline const QString universalUnlit = "UnityEditor.Rendering.Universal.ShaderGraph.UniversalUnlitSubTarget";
inline const QString universalLit = "UnityEditor.Rendering.Universal.ShaderGraph.UniversalLitSubTarget";

} // namespace sheen::test
