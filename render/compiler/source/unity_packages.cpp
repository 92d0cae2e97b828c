#include "render/compiler/source/unity_packages.h"

#include "render/compiler/source/codes.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/project_walk.h"
#include "render/compiler/source/text.h"

#include <QDateTime>
#include <QDir>
#include <QUrl>
#include <QVersionNumber>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <deque>
#include <set>
#include <tuple>

namespace sheen {
namespace {

using Manifest = nlohmann::json;

/// Null if the file is missing, or broken, which `problems` then says.
Manifest readManifest(const std::string& path, Diagnostics& problems) {
    const Result<std::string> text = readText(path, limits::sourceBytes);
    if (!text)
        return {};
    try {
        return Manifest::parse(*text);
    } catch (const Manifest::exception& error) {
        const auto* syntax = dynamic_cast<const Manifest::parse_error*>(&error);
        const auto line =
            1 + std::ranges::count(std::string_view(*text).substr(0, syntax ? syntax->byte - 1 : 0), '\n');
        // The library's text starts with its own numbering and the place.
        const std::string_view reason = error.what();
        const std::size_t dash = reason.find(" - ");
        problems.push_back(
            Diagnostic::warning(code::brokenManifest, {path, static_cast<int>(line)},
                                std::string(reason.substr(dash == std::string_view::npos ? 0 : dash + 3))));
        return {};
    }
}

Manifest readPackageJson(const std::string& folder) {
    Diagnostics ignored;
    return readManifest(folder + "/package.json", ignored);
}

/// Null unless it is there and an object.
const Manifest& objectAt(const Manifest& object, const std::string& key) {
    static const Manifest none;
    const auto found = object.find(key);
    return found != object.end() && found->is_object() ? *found : none;
}

std::string stringAt(const Manifest& object, const std::string& key, const std::string& otherwise = {}) {
    const auto found = object.find(key);
    return found != object.end() && found->is_string() ? found->get<std::string>() : otherwise;
}

/// By name, without the hidden ones. A link gives its target, as it does in the search for GUIDs.
std::vector<std::string> subfoldersOf(const std::string& folder) {
    std::vector<std::string> folders;
    for (const QFileInfo& entry :
         QDir(QString::fromStdString(folder)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (!isHiddenName(entry.fileName().toStdString()))
            folders.push_back((entry.isSymLink() ? entry.canonicalFilePath() : entry.filePath()).toStdString());
    }
    return folders;
}

/// The packages down to `depth` levels below `top`, the shallowest first. `top` may be a whole home folder.
std::vector<Package> packagesBelow(const std::string& top, int depth) {
    constexpr int mostFolders = 2000;
    std::vector<Package> found;
    std::deque<std::pair<std::string, int>> waiting{{top, 0}};
    for (int visited = 0; !waiting.empty() && visited < mostFolders; ++visited) {
        const auto [folder, level] = waiting.front();
        waiting.pop_front();
        if (std::optional<Package> package = packageIn(folder)) {
            found.push_back(std::move(*package));
        } else if (level < depth) {
            for (std::string& subfolder : subfoldersOf(folder))
                waiting.emplace_back(std::move(subfolder), level + 1);
        }
    }
    return found;
}

/// The first package to be given a name keeps it.
void addPackage(Packages& packages, const Package& package) {
    packages.byName.try_emplace(package.name, package);
}

void addEmbeddedPackages(Packages& packages, const std::string& root) {
    for (const std::string& folder : subfoldersOf(root + "/Packages")) {
        const Manifest json = readManifest(folder + "/package.json", packages.problems);
        if (const std::string name = lowerCase(stringAt(json, "name")); !name.empty())
            addPackage(packages, {name, folder, parseUnityVersion(stringAt(json, "unity"))});
    }
}

void addLocalPackages(Packages& packages, const std::string& root, const Manifest& dependencies) {
    for (const auto& dependency : dependencies.items()) {
        const QString source = QString::fromStdString(stringAt(dependencies, dependency.key()));
        if (!source.startsWith("file:"))
            continue;
        const QString path = source.startsWith("file://") ? QUrl(source).toLocalFile() : source.section(':', 1);
        // Unity unpacks a tarball into the cache.
        if (const std::string folder = resolvePath(root + "/Packages", path.toStdString()); isFolder(folder))
            addPackage(packages, {lowerCase(dependency.key()), folder});
    }
}

/// The cache names a folder NAME@VERSION, NAME@HASH or NAME, and may still hold versions that are no longer used.
void addCachedPackages(Packages& packages, const std::string& root, const Manifest& manifest) {
    const Manifest locks = readManifest(root + "/Packages/packages-lock.json", packages.problems);
    // Before there was a lock file, the manifest held the hashes of Git packages.
    const Manifest& locked = locks.empty() ? objectAt(manifest, "lock") : objectAt(locks, "dependencies");
    const auto merit = [&](const QFileInfo& folder) {
        const std::string name = folder.fileName().section('@', 0, 0).toStdString();
        const std::string suffix = folder.fileName().section('@', 1).toStdString();
        const std::string version = stringAt(readPackageJson(folder.filePath().toStdString()), "version", suffix);
        const auto isNamedBy = [&](const std::string& wanted) {
            return !wanted.empty() && (wanted == suffix || wanted == version);
        };
        const Manifest& lock = objectAt(locked, name);
        return std::tuple(!suffix.empty() && stringAt(lock, "hash").starts_with(suffix),
                          isNamedBy(stringAt(lock, "version")),
                          isNamedBy(stringAt(objectAt(manifest, "dependencies"), name)),
                          QVersionNumber::fromString(QString::fromStdString(version)), folder.lastModified());
    };
    std::map<std::string, QFileInfo> best;
    const QDir cache(QString::fromStdString(root + "/Library/PackageCache"));
    for (const QFileInfo& folder : cache.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        const auto [kept, isFirst] = best.try_emplace(folder.fileName().section('@', 0, 0).toStdString(), folder);
        if (!isFirst && merit(kept->second) < merit(folder))
            kept->second = folder;
    }
    for (const auto& [name, folder] : best)
        addPackage(packages, {.name = lowerCase(name), .folder = folder.filePath().toStdString(), .isCached = true});
}

} // namespace

std::optional<UnityVersion> parseUnityVersion(std::string_view text) {
    const QVersionNumber number = QVersionNumber::fromString(QString::fromStdString(std::string(trimmed(text))));
    if (number.majorVersion() == 0)
        return std::nullopt;
    return UnityVersion{number.majorVersion(), number.minorVersion(), number.microVersion()};
}

std::optional<Package> packageIn(const std::string& folder) {
    const Manifest json = readPackageJson(folder);
    const std::string name = lowerCase(stringAt(json, "name"));
    const bool isReverseDomain = name.find('.') != std::string::npos && !name.starts_with('@');
    if (name.empty() || (!isReverseDomain && !json.contains("unity")))
        return std::nullopt;
    return Package{name, folder, parseUnityVersion(stringAt(json, "unity") + '.' + stringAt(json, "unityRelease"))};
}

std::optional<Package> packageAround(const std::string& file) {
    for (std::string below = file, folder = folderOf(file); folder != below; folder = folderOf(below)) {
        if (std::optional<Package> package = packageIn(folder))
            return package;
        below = folder;
    }
    return std::nullopt;
}

Packages packagesOfProject(const std::string& root) {
    Packages packages;
    const Manifest manifest = readManifest(root + "/Packages/manifest.json", packages.problems);
    addEmbeddedPackages(packages, root);
    addLocalPackages(packages, root, objectAt(manifest, "dependencies"));
    addCachedPackages(packages, root, manifest);
    for (const Package& package : packagesBelow(root + "/Assets", 2))
        addPackage(packages, package);
    if (const std::optional<Package> own = packageIn(root))
        addPackage(packages, *own);
    return packages;
}

Packages packagesNear(const Package& package) {
    Packages packages;
    addPackage(packages, package);
    const std::string parent = folderOf(package.folder);
    for (const Package& sibling : packagesBelow(parent, 1))
        addPackage(packages, sibling);

    const Manifest json = readPackageJson(package.folder);
    std::set<std::string> missing;
    for (const char* list : {"dependencies", "vpmDependencies"}) {
        for (const auto& dependency : objectAt(json, list).items()) {
            if (!dependency.key().starts_with("com.unity.") && !packages.byName.contains(dependency.key()))
                missing.insert(dependency.key());
        }
    }
    if (missing.empty())
        return packages;
    for (const Package& nearby : packagesBelow(folderOf(parent), 3)) {
        if (missing.contains(nearby.name))
            addPackage(packages, nearby);
    }
    return packages;
}

} // namespace sheen
