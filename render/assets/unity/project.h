#pragma once

#include "render/assets/base/formats.h"
#include "render/assets/base/progress.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace sheen::assets {

struct ProjectAsset {
    std::string path;
    AssetKind kind = AssetKind::Other;
};

/// The assets of every kind but Other below a folder, by path, with those in the packages of each
/// project there, except Unity's own. What Unity ignores (hidden folders, Library, Temp) is left out. Opens no asset.
std::vector<ProjectAsset> listAssets(const std::string& folder, const Progress& progress = {});

/// Finds a project's files by the GUIDs in their .meta files, reading no more of those than it must. Thread-safe.
class GuidIndex {
public:
    explicit GuidIndex(std::string project);
    ~GuidIndex();

    /// Looks only at assets of that kind, starting in the folder `near` and working outwards to the packages.
    std::optional<std::string> find(const std::string& guid, AssetKind kind, const std::string& near);

    /// Reads all that is still unread. For a background thread: find() stays usable meanwhile.
    void indexAll(const Progress& progress = {});

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace sheen::assets
