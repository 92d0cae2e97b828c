#include "render/compiler/source/unity_project.h"

#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/text.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <mutex>

namespace sheen {
namespace {

bool isAtOrBelow(std::string_view path, std::string_view folder) {
    return path == folder || isInside(path, folder);
}

/// Whether isHiddenName holds for any step from the folder to the path.
bool isHiddenBelow(const std::string& folder, const std::string& path) {
    const std::string below = path.substr(folder.size()) + '/';
    return below.find("/.") != std::string::npos || below.find("~/") != std::string::npos;
}

/// Unity gives a .meta file to each folder of assets, whatever its name, but none to the project's own Assets.
bool holdsAssets(const std::string& folder) {
    return isFolder(folder + "/Assets") && !isFile(folder + "/Assets.meta");
}

bool holdsSettings(const std::string& folder) {
    return std::ranges::any_of(std::array{"ProjectSettings/ProjectSettings.asset", "ProjectSettings/ProjectVersion.txt",
                                          "Packages/manifest.json"},
                               [&](const char* part) { return isFile(resolvePath(folder, part)); });
}

/// Whether a project at `root` would import the file.
bool importsFrom(const std::string& root, const std::string& path) {
    return std::ranges::any_of(std::array{"Assets", "Packages", "Library/PackageCache"},
                               [&](const char* part) { return isAtOrBelow(path, resolvePath(root, part)); });
}

std::optional<UnityVersion> readEditorVersion(const std::string& root) {
    constexpr std::string_view key = "m_EditorVersion:";
    const std::string text = readText(root + "/ProjectSettings/ProjectVersion.txt", limits::sourceBytes).value_or("");
    const std::size_t at = text.find(key);
    return at == std::string::npos ? std::nullopt : parseUnityVersion(text.substr(at + key.size()));
}

UnityProject readProject(const std::string& root) {
    UnityProject project{root};
    if (isProjectRoot(root)) {
        project.kind = UnityProject::Kind::Whole;
        project.packages = packagesOfProject(root);
        for (const auto& [name, package] : project.packages.byName)
            project.version = std::max(project.version, package.unity);
        if (const std::optional<UnityVersion> editor = readEditorVersion(root))
            project.version = editor;
    } else if (const std::optional<Package> package = packageIn(root)) {
        project.kind = UnityProject::Kind::Package;
        project.packages = packagesNear(*package);
        project.version = package->unity;
    }
    return project;
}

class KnownProjects {
public:
    static KnownProjects& instance() {
        static KnownProjects known;
        return known;
    }

    std::shared_ptr<const UnityProject> at(const std::string& root) {
        const std::lock_guard lock(m_mutex);
        Entry& entry = m_entries[root];
        if (entry.project && Clock::now() < entry.expiry)
            return entry.project;
        entry.project = std::make_shared<const UnityProject>(readProject(root));
        entry.expiry = Clock::now() + std::chrono::seconds(3);
        if (entry.project->kind == UnityProject::Kind::Whole) {
            std::erase_if(m_users, [&](const auto& user) { return user.second == root; });
            for (const Package& package : entry.project->outerPackages())
                m_users.try_emplace(package.folder, root);
        }
        return entry.project;
    }

    /// A package does not say who uses it, so one outside its project counts to the first project read that names it.
    std::optional<std::string> userOf(const std::string& path) {
        const std::lock_guard lock(m_mutex);
        const auto user =
            std::ranges::find_if(m_users, [&](const auto& each) { return isAtOrBelow(path, each.first); });
        return user == m_users.end() ? std::nullopt : std::optional(user->second);
    }

    void expire() {
        const std::lock_guard lock(m_mutex);
        m_entries.clear();
    }

private:
    using Clock = std::chrono::steady_clock;

    struct Entry {
        std::shared_ptr<const UnityProject> project;
        Clock::time_point expiry;
    };

    std::mutex m_mutex;
    std::map<std::string, Entry> m_entries;
    std::map<std::string, std::string> m_users; ///< From a package's folder to a project's root.
};

} // namespace

bool isProjectRoot(const std::string& folder) {
    return holdsSettings(folder) || (holdsAssets(folder) && !packageIn(folder));
}

std::string projectOf(const std::string& file) {
    const std::string path = absolutePath(file);
    if (isEmbedded(path))
        return folderOf(path);
    std::optional<std::string> root;
    std::optional<std::string> package;
    for (std::string below = path, folder = folderOf(path); folder != below; folder = folderOf(below)) {
        below = folder;
        if (!isProjectRoot(folder)) {
            if (!root && !package && packageIn(folder))
                package = folder;
        } else if (root) {
            // What looks like a project among another's assets is only a folder of that one.
            if (importsFrom(folder, *root) && (holdsSettings(folder) || !holdsSettings(*root)))
                root = folder;
        } else if (!package || importsFrom(folder, path) || projectAt(folder)->packageOf(path)) {
            root = folder;
        }
    }
    if (root && importsFrom(*root, path))
        return *root;
    if (const std::optional<std::string> user = KnownProjects::instance().userOf(path))
        return *user;
    if (root || package)
        return root ? *root : *package;
    // Part of a project, as many repositories are.
    std::string top = folderOf(path);
    while (top != folderOf(top) && isFile(top + ".meta"))
        top = folderOf(top);
    return top;
}

std::vector<Package> UnityProject::outerPackages() const {
    std::vector<Package> outer;
    for (const auto& [name, package] : packages.byName) {
        if (package.isCached || !isAtOrBelow(package.folder, root) || isHiddenBelow(root, package.folder))
            outer.push_back(package);
    }
    return outer;
}

const Package* UnityProject::packageOf(const std::string& path) const {
    const Package* innermost = nullptr;
    for (const auto& [name, package] : packages.byName) {
        if (isAtOrBelow(path, package.folder) && (!innermost || package.folder.size() > innermost->folder.size()))
            innermost = &package;
    }
    return innermost;
}

bool UnityProject::imports(const std::string& path) const {
    const Package* package = packageOf(path);
    const std::string top = package ? package->folder : resolvePath(root, "Assets");
    return kind != Kind::Loose && isAtOrBelow(path, top) && !isHiddenBelow(top, path);
}

std::optional<std::string> UnityProject::pathInPackage(std::string_view unityPath) const {
    const std::optional<std::string> name = packageNameIn(unityPath);
    const auto package = name ? packages.byName.find(*name) : packages.byName.end();
    if (package == packages.byName.end())
        return std::nullopt;
    return package->second.folder + std::string(unityPath.substr(unityPath.find('/', unityPath.find('/') + 1)));
}

std::optional<std::string> packageNameIn(std::string_view unityPath) {
    constexpr std::string_view prefix = "Packages/";
    const std::size_t end = unityPath.find('/', prefix.size());
    if (end == std::string_view::npos || !equalsIgnoringCase(unityPath.substr(0, prefix.size()), prefix))
        return std::nullopt;
    return lowerCase(unityPath.substr(prefix.size(), end - prefix.size()));
}

std::shared_ptr<const UnityProject> projectAt(const std::string& root) {
    return KnownProjects::instance().at(root);
}

std::string includeNameOf(const std::string& path, const std::string& folder) {
    const auto project = projectAt(projectOf(folder + "/any"));
    const Package* home = project->packageOf(path);
    return home && home != project->packageOf(folder + "/any")
               ? "Packages/" + home->name + path.substr(home->folder.size())
               : relativePath(folder, path);
}

void forgetProjectFile(const std::string& path) {
    const std::string name = lowerCase(fileNameOf(path));
    if (name == "package.json" || name == "manifest.json" || name == "packages-lock.json" ||
        name == "projectversion.txt")
        KnownProjects::instance().expire();
}

} // namespace sheen
