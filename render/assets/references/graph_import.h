#pragma once

#include "render/assets/graph/generate.h"
#include "render/compiler/passes/shader_library.h"

#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

namespace sheen::assets {

class AssetStore;

/// The file with that GUID, of those that a graph in the file `near` can refer to.
std::optional<std::string> findGraphFile(const std::string& guid, graph::Sought kind, const std::string& near,
                                         AssetStore& store);

/// Where a graph's text names another file.
struct GraphReference {
    std::size_t offset = 0;
    std::string guid;
    graph::Sought kind = graph::Sought::Texture;
};

/// Of every node and property, used or not, in either generation of the format. Unity's own assets are left out.
std::vector<GraphReference> referencesInGraph(const std::string& bytes);

/// The graph's shader under another name.
Result<passes::ImportedShader> generateNamedShader(const std::string& path, const std::string& name, AssetStore& store);

/// Makes graphs load as shaders, and knows which of them lack a file. Thread-safe.
class GraphImporter {
public:
    explicit GraphImporter(AssetStore& store) : m_store(store) {}

    passes::LibraryOptions addedTo(passes::LibraryOptions options);

    /// The graphs that sought the file in vain, by its GUID, when they were last imported. A folder may have gained
    /// any file.
    std::vector<std::string> takeGraphsLacking(const std::string& path);

    /// Adds the folders in which a missing file is most likely to turn up.
    void appendFoldersToWatch(std::vector<std::string>& folders);

private:
    Result<passes::ImportedShader> import(const std::string& path, const passes::Importer::Reader& read);

    AssetStore& m_store;
    std::mutex m_mutex;
    std::map<std::string, std::set<std::string>> m_graphsByMissingGuid;
    std::map<std::string, std::vector<std::string>> m_nearbyFolders; ///< By the folder of a graph that lacks a file.
};

} // namespace sheen::assets
