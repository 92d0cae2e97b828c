#include "render/compiler/passes/includes.h"

#include "render/compiler/source/files.h"
#include "render/compiler/source/text.h"

#include <QDir>

namespace sheen::passes {
namespace {

constexpr const char* ownIncludeFolder = ":/include";

std::string describeMissingInclude(std::string_view name, const std::vector<std::string>& folders) {
    if (constexpr std::string_view prefix = "Packages/"; name.starts_with(prefix)) {
        const std::string_view package = name.substr(prefix.size(), name.find('/', prefix.size()) - prefix.size());
        return phrase("cannot find the include file '{}'; is the package '{}' in the project?", name, package);
    }
    std::vector<std::string> names;
    for (const std::string& folder : folders) {
        for (const QString& entry : QDir(QString::fromStdString(folder)).entryList({"*inc", "*.hlsl"}, QDir::Files))
            names.push_back(entry.toStdString());
    }
    return phrase("cannot find the include file '{}'", name) +
           didYouMean(name, std::vector<std::string_view>(names.begin(), names.end()));
}

/// Unity unpacks "Packages/NAME/..." into Library/PackageCache/NAME@VERSION.
std::optional<std::string> findInPackageCache(const std::string& project, std::string_view name) {
    const QStringList parts = QString::fromUtf8(name.data(), std::ssize(name)).split('/');
    if (parts.size() < 3 || parts[0] != "Packages")
        return std::nullopt;
    const QDir cache(QString::fromStdString(resolvePath(project, "Library/PackageCache")));
    const QStringList versions = cache.entryList({parts[1] + "@*"}, QDir::Dirs, QDir::Name);
    if (versions.isEmpty())
        return std::nullopt;
    return findFile(cache.filePath(versions.last()).toStdString(), parts.mid(2).join('/').toStdString());
}

} // namespace

Includes::Includes(std::shared_ptr<SourceStore> store, LibraryOptions options, std::string project)
    : m_store(std::move(store)), m_options(std::move(options)), m_project(std::move(project)) {}

bool Includes::isInLibrary(const std::string& path) const {
    const auto isBelow = [&](std::string_view folder) {
        return !folder.empty() && path.starts_with(folder) && path[folder.size()] == '/';
    };
    return isBelow(ownIncludeFolder) || isBelow(m_options.unityIncludes);
}

Result<cg::Source> Includes::resolve(std::string_view name, const SourceFile& from) {
    std::pair key{from.path(), std::string(name)};
    std::unique_lock lock(m_mutex);
    if (const auto known = m_resolved.find(key); known != m_resolved.end())
        return known->second;
    lock.unlock();
    Result<cg::Source> found = search(name, from.path());
    lock.lock();
    return m_resolved.try_emplace(std::move(key), std::move(found)).first->second;
}

Result<cg::Source> Includes::search(std::string_view name, const std::string& from) {
    const auto noteSought = [&](const std::string& path) {
        const std::lock_guard lock(m_mutex);
        m_sought.insert(lowerCase(path));
    };
    const auto open = [&](const std::string& path) {
        return m_store->read(path).map(
            [&](SourceFilePtr file) { return cg::Source{.file = std::move(file), .isLibrary = isInLibrary(path)}; });
    };
    std::vector<std::string> folders;
    if (!isInLibrary(from)) {
        folders = {folderOf(from), m_project};
        folders.insert(folders.end(), m_options.includeFolders.begin(), m_options.includeFolders.end());
    }
    if (!m_options.unityIncludes.empty())
        folders.push_back(m_options.unityIncludes);
    folders.emplace_back(ownIncludeFolder);
    if (isInLibrary(from))
        folders.push_back(folderOf(from));
    for (const std::string& folder : folders) {
        const std::string path = resolvePath(folder, name);
        noteSought(path);
        if (const std::optional<std::string> found = m_store->locate(path))
            return open(*found);
    }
    if (const std::optional<std::string> cached = findInPackageCache(m_project, name)) {
        noteSought(*cached);
        return open(*cached);
    }
    return failure({}, describeMissingInclude(name, folders));
}

bool Includes::dependsOn(const std::string& path) const {
    const std::lock_guard lock(m_mutex);
    return m_sought.contains(lowerCase(path));
}

} // namespace sheen::passes
