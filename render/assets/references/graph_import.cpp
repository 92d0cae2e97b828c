#include "render/assets/references/graph_import.h"

#include "render/assets/asset_store.h"
#include "render/assets/unity/meta.h"
#include "render/assets/unity/project.h"
#include "render/compiler/passes/universal_dialect.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/project_walk.h"
#include "render/compiler/source/unity_project.h"

#include <QRegularExpression>

namespace sheen::assets {
namespace {

std::vector<AssetKind> kindsHolding(graph::Sought kind) {
    switch (kind) {
    case graph::Sought::SubGraph: return {AssetKind::SubGraph};
    case graph::Sought::Include: return {AssetKind::Include, AssetKind::Other};
    case graph::Sought::Texture: break;
    }
    return {AssetKind::Texture, AssetKind::Other};
}

std::string readGraphName(const std::string& path) {
    const Result<std::string> text = readBytes(path, limits::importedBytes);
    return text ? graph::shaderNameOf(path, *text) : std::string();
}

/// A sub-graph may lie in a package outside the project of the graph that uses it.
std::optional<std::string> findForGraph(const std::string& graph, AssetStore& store, const std::string& guid,
                                        graph::Sought kind, const std::string& near) {
    const std::optional<std::string> found = findGraphFile(guid, kind, near, store);
    return found || projectOf(near) == projectOf(graph) ? found : findGraphFile(guid, kind, graph, store);
}

/// The system limits how many can be watched, so these are the nearest.
std::vector<std::string> foldersAround(const std::string& start) {
    constexpr std::size_t mostFolders = 256;
    const std::string project = projectOf(start + "/any");
    std::vector<std::string> folders;
    FolderWalk().walk({start}, FolderWalk::Order::BreadthFirst,
                      [&](const std::string& folder) -> FolderWalk::Subfolders {
                          folders.push_back(folder);
                          std::vector<std::string> next = listFolder(folder, project).folders;
                          if (isInside(folder, project))
                              next.push_back(folderOf(folder));
                          return folders.size() < mostFolders ? FolderWalk::Subfolders(std::move(next)) : std::nullopt;
                      });
    return folders;
}

/// Without those of Unity's own packages.
std::vector<std::string> listGraphFiles(graph::Sought kind, const std::string& near) {
    const std::string project = projectOf(near);
    std::vector<std::string> files;
    if (projectAt(project)->kind == UnityProject::Kind::Loose) {
        // That may be a whole home folder.
        for (const std::string& folder : foldersAround(folderOf(near)))
            std::ranges::move(listFolder(folder, project).files, std::back_inserter(files));
    } else {
        for (ProjectAsset& asset : listAssets(project))
            files.push_back(std::move(asset.path));
    }
    const AssetKind wanted = kindsHolding(kind).front();
    std::erase_if(files, [&](const std::string& path) {
        return assetKindOf(path) != wanted || passes::universal::libraryPathOf(path);
    });
    return files;
}

} // namespace

std::optional<std::string> findGraphFile(const std::string& guid, graph::Sought kind, const std::string& near,
                                         AssetStore& store) {
    const std::shared_ptr<GuidIndex> guids = store.guids(projectOf(near));
    for (const AssetKind holder : kindsHolding(kind)) {
        if (std::optional<std::string> path = guids->find(guid, holder, folderOf(near)))
            return path;
    }
    return std::nullopt;
}

std::vector<GraphReference> referencesInGraph(const std::string& bytes) {
    // A reference is JSON inside a string, and in the older files that string is inside another.
    static const QRegularExpression pattern(
        R"re((subGraph|[tT]exture|textureArray|cubemap|m_Guid|m_FunctionSource)\\*":)re"
        R"re((?:[\\"\s{nr]+fileID[\\":\s]+-?\d+[\\",\snr]+guid\\*":)?\s*\\*"([0-9a-f]{32})\\*")re");
    std::vector<GraphReference> references;
    for (const QRegularExpressionMatch& match :
         pattern.globalMatch(QString::fromLatin1(bytes.data(), std::ssize(bytes)))) {
        const QString key = match.captured(1);
        const AssetReference named{.guid = match.captured(2).toStdString()};
        if (!named.isBuiltin())
            references.push_back({static_cast<std::size_t>(match.capturedStart(2)), named.guid,
                                  key == "subGraph"           ? graph::Sought::SubGraph
                                  : key == "m_FunctionSource" ? graph::Sought::Include
                                                              : graph::Sought::Texture});
    }
    return references;
}

Result<passes::ImportedShader> generateNamedShader(const std::string& path, const std::string& name,
                                                   AssetStore& store) {
    const graph::GraphFiles files{[&](const std::string& file) { return store.shaders().read(file); },
                                  std::bind_front(findForGraph, path, std::ref(store)), listGraphFiles};
    return graph::generateShader(path, files, {.shaderName = name});
}

passes::LibraryOptions GraphImporter::addedTo(passes::LibraryOptions options) {
    for (const Format format : {Format::ShaderGraph, Format::SubGraph})
        options.importers.push_back(
            {std::string(extensionsOf(format).front()), std::bind_front(&GraphImporter::import, this)});
    options.nameReaders[std::string(extensionsOf(Format::ShaderGraph).front())] = readGraphName;
    return options;
}

Result<passes::ImportedShader> GraphImporter::import(const std::string& path, const passes::Importer::Reader& read) {
    const auto find = [&](const std::string& guid, graph::Sought kind, const std::string& near) {
        std::optional<std::string> found = findForGraph(path, m_store, guid, kind, near);
        if (!found) {
            const std::scoped_lock lock(m_mutex);
            m_graphsByMissingGuid[guid].insert(path);
        }
        return found;
    };
    return graph::generateShader(path, {read, find, listGraphFiles});
}

std::vector<std::string> GraphImporter::takeGraphsLacking(const std::string& path) {
    const std::scoped_lock lock(m_mutex);
    if (m_graphsByMissingGuid.empty())
        return {};
    const std::string guid = guidOf(path.ends_with(".meta") ? path.substr(0, path.rfind('.')) : path).value_or("");
    const bool mayHoldAny = isFolder(path);
    if (mayHoldAny)
        m_nearbyFolders.clear();
    std::vector<std::string> graphs;
    std::erase_if(m_graphsByMissingGuid, [&](const auto& missing) {
        if (!mayHoldAny && missing.first != guid)
            return false;
        graphs.insert(graphs.end(), missing.second.begin(), missing.second.end());
        return true;
    });
    return graphs;
}

void GraphImporter::appendFoldersToWatch(std::vector<std::string>& folders) {
    const std::scoped_lock lock(m_mutex);
    for (const auto& [guid, graphs] : m_graphsByMissingGuid) {
        for (const std::string& graph : graphs) {
            const auto [nearby, isNew] = m_nearbyFolders.try_emplace(folderOf(graph));
            if (isNew)
                nearby->second = foldersAround(nearby->first);
        }
    }
    for (const auto& [start, nearby] : m_nearbyFolders)
        folders.insert(folders.end(), nearby.begin(), nearby.end());
}

} // namespace sheen::assets
