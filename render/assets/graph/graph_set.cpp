#include "render/assets/graph/graph_set.h"

#include "render/assets/base/file_tree.h"
#include "render/assets/graph/codes.h"
#include "render/assets/graph/settings.h"
#include "render/compiler/source/codes.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"

#include <QDir>

#include <algorithm>

namespace sheen::assets::graph {
namespace {

/// A graph that stores no names for its properties does not say which runtime made them up, but its materials do.
void followMaterials(Graph& graph) {
    if (std::ranges::all_of(graph.items, [](const Item& item) { return item.olderReference.empty(); }))
        return;
    std::string materials;
    for (const QFileInfo& file :
         QDir(QString::fromStdString(folderOf(graph.path))).entryInfoList({"*.mat"}, QDir::Files))
        materials += readBytes(file.filePath().toStdString(), limits::sourceBytes).value_or("");
    const auto isUsed = [&](const std::string& name) {
        return !name.empty() && materials.find(name) != std::string::npos;
    };
    for (Item& item : graph.items) {
        if (isUsed(item.olderReference) && !isUsed(item.reference))
            item.reference = item.olderReference;
    }
}

class GraphLoader {
public:
    GraphLoader(GraphSet& set, const GraphFiles& files) : m_set(set), m_files(files) {}

    Result<const Graph*> load(const std::string& path) {
        if (const auto known = m_loaded.find(path); known != m_loaded.end())
            return known->second;
        const Result<const Graph*> graph = m_files.read(path)
                                               .and_then([](const SourceFilePtr& file) { return readGraph(*file); })
                                               .map([&](std::unique_ptr<Graph> read) {
                                                   if (!read->isSubGraph)
                                                       followMaterials(*read);
                                                   return (m_set.byPath[path] = std::move(read)).get();
                                               });
        if (graph) {
            std::ranges::copy((*graph)->warnings, std::back_inserter(m_set.warnings));
            expand(**graph);
        }
        return m_loaded[path] = graph;
    }

private:
    struct Extent {
        std::int64_t nodes = 0;
        int depth = 0; ///< Of the sub-graphs below it.
    };

    [[noreturn]] static void refuse(Code kind, const Node& node, std::string message) {
        throw JsonError{Diagnostic::error(kind, node.place, std::move(message))};
    }

    void checkDepth(const Node& node, int depthBelow) const {
        if (std::ssize(m_open) + depthBelow > limits::subGraphNesting)
            refuse(code::overLimit, node,
                   phrase("sub-graphs are nested deeper than the limit of {}", limits::subGraphNesting));
    }

    void expand(const Graph& graph) {
        m_open.push_back(graph.path);
        Extent extent;
        for (const Node& node : graph.nodes) {
            ++extent.nodes;
            if (node.kind == "SubGraph") {
                const Result<const Graph*>& inner = m_set.subGraphs[&node] = subGraphOf(node, graph);
                const Extent below = inner ? m_extents[*inner] : Extent();
                checkDepth(node, below.depth);
                extent = {extent.nodes + below.nodes, std::max(extent.depth, below.depth + 1)};
            }
            if (extent.nodes > limits::graphNodes)
                refuse(code::overLimit, node,
                       phrase("with its sub-graphs expanded, the graph has more than the limit of {} nodes",
                              limits::graphNodes));
        }
        m_extents[&graph] = extent;
        m_open.pop_back();
    }

    /// A Sub Graph node is called as its file is.
    std::optional<std::string> namesakeOf(const Node& node, const Graph& holder) {
        if (!m_allSubGraphs)
            m_allSubGraphs = m_files.list(Sought::SubGraph, holder.path);
        const auto isNamesake = [&](const std::string& path) { return stemOf(path) == node.title; };
        if (std::ranges::count_if(*m_allSubGraphs, isNamesake) != 1)
            return std::nullopt;
        const std::string& path = *std::ranges::find_if(*m_allSubGraphs, isNamesake);
        if (!m_loaded.contains(path))
            m_set.warnings.push_back(foundByName(node, path));
        return path;
    }

    Result<const Graph*> subGraphOf(const Node& node, const Graph& holder) {
        const std::string guid = linkIn(node.json->find("m_SerializedSubGraph")).guid;
        std::optional<std::string> path =
            guid.empty() ? std::nullopt : m_files.find(guid, Sought::SubGraph, holder.path);
        if (!path && !guid.empty())
            path = namesakeOf(node, holder);
        if (!path)
            return failure(code::missingSubGraph, node.place,
                           guid.empty()
                               ? phrase("the node '{}' names no sub-graph", node.title)
                               : phrase("the sub-graph '{}' is not in the project; its GUID is {}", node.title, guid));
        if (const auto first = std::ranges::find(m_open, *path); first != m_open.end()) {
            std::string ring;
            for (const std::string& member : std::span(first, m_open.end()))
                ring += fileNameOf(member) + " > ";
            refuse(code::graphCycle, node, phrase("a sub-graph holds itself: {}", ring + fileNameOf(*path)));
        }
        checkDepth(node, 0);
        if (!m_loaded.contains(*path))
            m_set.paths.push_back(*path);
        Result<const Graph*> inner = load(*path);
        if (inner && !(*inner)->isSubGraph)
            return failure(code::missingSubGraph, node.place,
                           phrase("the sub-graph '{}' has no Output node", fileNameOf(*path)));
        return inner;
    }

    GraphSet& m_set;
    const GraphFiles& m_files;
    std::map<std::string, Result<const Graph*>> m_loaded;
    std::map<const Graph*, Extent> m_extents;
    std::vector<std::string> m_open;
    std::optional<std::vector<std::string>> m_allSubGraphs;
};

} // namespace

Diagnostic foundByName(const Node& node, const std::string& path) {
    return Diagnostic::note(code::foundByName, node.place,
                            phrase("no file has the GUID that the node '{}' names, so it takes {}, whose name fits",
                                   node.title, fileNameOf(path)));
}

Result<GraphSet> loadGraphSet(const std::string& path, const GraphFiles& files) {
    GraphSet set;
    return interpretJson([&] { return GraphLoader(set, files).load(path); })
        .and_then([](const Result<const Graph*>& main) { return main; })
        .map([&](const Graph* main) {
            set.main = main;
            return std::move(set);
        });
}

} // namespace sheen::assets::graph
