#pragma once

#include "render/assets/graph/generate.h"
#include "render/compiler/source/codes.h"
#include "tests/support/graph_builder.h"

#include <map>

namespace sheen::test {

inline const QString dynamicPair = "A:DynamicVector B:DynamicVector >Out:DynamicVector";
inline const QString dynamicSingle = "In:DynamicVector >Out:DynamicVector";
inline const QString baseColorBlock = "SurfaceDescription.BaseColor";

/// A project of graphs that is on no disk.
class MemoryGraphs {
public:
    static constexpr const char* mainPath = "/graphs/Main.shadergraph";

    /// Returns the file's GUID.
    QString add(const std::string& name, const std::string& text) {
        const std::string guid = nextGuid();
        m_paths[guid] = "/graphs/" + name;
        m_texts["/graphs/" + name] = text;
        return QString::fromStdString(guid);
    }

    std::string nextGuid() const { return fmt::format("{:032}", m_paths.size() + 1); }

    Result<passes::ImportedShader> generate(const std::string& text) {
        m_texts[mainPath] = text;
        const auto read = [&](const std::string& path) -> Result<SourceFilePtr> {
            if (!m_texts.contains(path))
                return failure(code::fileNotFound, {path}, "no such file");
            return std::make_shared<const SourceFile>(path, m_texts.at(path));
        };
        const auto find = [&](const std::string& guid, assets::graph::Sought, const std::string&) {
            return m_paths.contains(guid) ? std::optional(m_paths.at(guid)) : std::nullopt;
        };
        const auto list = [&](assets::graph::Sought, const std::string&) {
            std::vector<std::string> paths;
            paths.reserve(m_paths.size());
            for (const auto& [guid, path] : m_paths)
                paths.push_back(path);
            return paths;
        };
        return assets::graph::generateShader(mainPath, {read, find, list});
    }

    /// The text of the line that a place is on.
    std::string lineAt(const Location& place) const {
        return QString::fromStdString(m_texts.at(place.file)).split('\n').value(place.line - 1).trimmed().toStdString();
    }

private:
    std::map<std::string, std::string> m_paths;
    std::map<std::string, std::string> m_texts;
};

/// Adds a node of dynamic slots, and connects the inputs to them in order.
inline GraphBuilder::Port applied(GraphBuilder& graph, const QString& kind,
                                  const std::vector<GraphBuilder::Port>& inputs) {
    const QStringList names =
        inputs.size() == 1 ? QStringList{"In"} : QStringList{"A", "B", "T"}.first(std::ssize(inputs));
    const QString slot = kind == "Multiply" ? ":DynamicValue " : ":DynamicVector ";
    const GraphBuilder::Node node = graph.add(kind + "Node", names.join(slot) + slot + ">Out" + slot);
    for (qsizetype index = 0; index < names.size(); ++index)
        graph.connect(inputs[index], node[names[index]]);
    return node["Out"];
}

inline GraphBuilder::Node customFunction(GraphBuilder& graph, const QString& name, const QString& ports,
                                         const QString& body) {
    return graph.add("CustomFunctionNode", ports,
                     {{"m_SGVersion", 1}, {"m_SourceType", 1}, {"m_FunctionName", name}, {"m_FunctionBody", body}});
}

inline QJsonObject xyzw(double x, double y, double z, double w) {
    return {{"x", x}, {"y", y}, {"z", z}, {"w", w}};
}

} // namespace sheen::test
