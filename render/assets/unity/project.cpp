#include "render/assets/unity/project.h"

#include "render/assets/base/file_tree.h"
#include "render/assets/unity/meta.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/project_walk.h"
#include "render/compiler/source/unity_project.h"
#include "render/os/file_facts.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <thread>
#include <unordered_map>

namespace sheen::assets {
namespace {

using Subfolders = FolderWalk::Subfolders;
constexpr FolderWalk::Order depthFirst = FolderWalk::Order::DepthFirst;

/// Every project downloads dozens of Unity's own packages, whose files would bury the user's.
void appendOuterPackages(const UnityProject& project, std::vector<std::string>& folders) {
    for (const Package& package : project.outerPackages()) {
        if (!package.isCached || !package.name.starts_with("com.unity."))
            folders.push_back(package.folder);
    }
}

} // namespace

std::vector<ProjectAsset> listAssets(const std::string& folder, const Progress& progress) {
    const std::string root = absolutePath(folder);
    std::vector<ProjectAsset> assets;
    FolderWalk walk;
    walk.walk({root}, depthFirst, [&](const std::string& current) -> Subfolders {
        if (progress && !progress(walk.fractionDone()))
            return std::nullopt;
        FolderListing listing = listFolder(current, root);
        for (std::string& path : listing.files) {
            if (const AssetKind kind = assetKindOf(path); kind != AssetKind::Other)
                assets.push_back({std::move(path), kind});
        }
        if (isProjectRoot(current))
            appendOuterPackages(*projectAt(current), listing.folders);
        return std::move(listing.folders);
    });
    std::ranges::sort(assets, {}, &ProjectAsset::path);
    return assets;
}

struct GuidIndex::State {
    struct Folder {
        std::optional<os::FileStamp> listedVersion;
        std::vector<std::string> subfolders;
        /// By kind, the assets whose .meta has not been read.
        std::array<std::vector<std::string>, static_cast<std::size_t>(AssetKind::Other) + 1> unread;
    };

    std::string project;
    std::mutex mutex;
    std::unordered_map<std::string, Folder> folders;
    std::unordered_map<std::string, std::string> paths;

    /// Lists the folder if it is new or has changed, and returns its subfolders.
    std::vector<std::string> refresh(const std::string& path) {
        const os::FileStamp version = os::stampOf(path);
        const std::scoped_lock lock(mutex);
        Folder& folder = folders[path];
        if (folder.listedVersion != version) {
            FolderListing listing = listFolder(path, project);
            folder = {version, std::move(listing.folders)};
            for (std::string& file : listing.files) {
                if (!file.ends_with(".meta"))
                    continue;
                file.resize(file.rfind('.'));
                folder.unread[static_cast<std::size_t>(assetKindOf(file))].push_back(std::move(file));
            }
        }
        return folder.subfolders;
    }

    /// Reads a few .meta files, so that the lock is soon free again. False once the folder has none left.
    bool readSome(const std::string& folder, AssetKind kind) {
        const std::scoped_lock lock(mutex);
        std::vector<std::string>& unread = folders[folder].unread[static_cast<std::size_t>(kind)];
        for (int count = 0; count < 32 && !unread.empty(); ++count) {
            if (std::optional<std::string> guid = guidOf(unread.back()))
                paths.try_emplace(std::move(*guid), std::move(unread.back()));
            unread.pop_back();
        }
        return !unread.empty();
    }

    /// Forgets an asset that has moved since it was read.
    std::optional<std::string> known(const std::string& guid) {
        std::unique_lock lock(mutex);
        const auto found = paths.find(guid);
        if (found == paths.end())
            return std::nullopt;
        std::string path = found->second;
        lock.unlock();
        if (guidOf(path) == guid)
            return path;
        lock.lock();
        paths.erase(guid);
        folders.clear();
        return std::nullopt;
    }
};

GuidIndex::GuidIndex(std::string project) : m_state(std::make_unique<State>()) {
    m_state->project = std::move(project);
}

GuidIndex::~GuidIndex() = default;

std::optional<std::string> GuidIndex::find(const std::string& guid, AssetKind kind, const std::string& near) {
    std::optional<std::string> found = m_state->known(guid);
    const auto search = [&](const std::string& folder) -> Subfolders {
        std::vector<std::string> subfolders = m_state->refresh(folder);
        for (bool more = true; more && !found; found = m_state->known(guid))
            more = m_state->readSome(folder, kind);
        return found ? Subfolders() : std::move(subfolders);
    };
    const std::shared_ptr<const UnityProject> project = projectAt(m_state->project);
    const Package* home = project->packageOf(near);
    const std::string& top = home && (home->isCached || !isInside(near, project->root)) ? home->folder : project->root;
    std::vector<std::string> starts;
    for (std::string folder = near; isInside(folder, top); folder = folderOf(folder))
        starts.push_back(folder);
    starts.insert(starts.end(), {top, project->root});
    for (const Package& package : project->outerPackages())
        starts.push_back(package.folder);
    if (!found)
        FolderWalk().walk(starts, depthFirst, search);
    return found;
}

void GuidIndex::indexAll(const Progress& progress) {
    FolderWalk walk;
    walk.walk({m_state->project}, depthFirst, [&](const std::string& folder) -> Subfolders {
        std::vector<std::string> subfolders = m_state->refresh(folder);
        for (const AssetKind kind : {AssetKind::Shader, AssetKind::SubGraph, AssetKind::Material, AssetKind::Texture,
                                     AssetKind::Model, AssetKind::Prefab}) {
            do {
                if (progress && !progress(walk.fractionDone()))
                    return std::nullopt;
                std::this_thread::yield();
            } while (m_state->readSome(folder, kind));
        }
        return subfolders;
    });
}

} // namespace sheen::assets
