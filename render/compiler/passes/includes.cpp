#include "render/compiler/passes/includes.h"

#include "render/compiler/cg/codes.h"
#include "render/compiler/passes/universal_dialect.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/text.h"
#include "render/compiler/source/unity_project.h"

#include <QDir>

#include <algorithm>

namespace sheen::passes {
namespace {

std::string describeMissingPackageFile(std::string_view name, const std::string& package, const UnityProject& project) {
    if (const auto known = project.packages.byName.find(package); known != project.packages.byName.end())
        return phrase("cannot find the include file '{}' in its package, which is at {}", name, known->second.folder);
    if (!project.packages.problems.empty()) {
        const Diagnostic& problem = project.packages.problems.front();
        return phrase("cannot find the include file '{}', as line {} of {} is not valid JSON: {}", name,
                      problem.location.line, problem.location.file, problem.message);
    }
    return phrase("cannot find the include file '{}'; is the package '{}' in the project?", name, package);
}

/// Suggests a file of `folders` for `sought`, which `name` ends with. The fix has no file, and counts from the start
/// of the name, as only the preprocessor knows where that stands.
tl::unexpected<Diagnostic> missingInclude(std::string message, std::string_view name, std::string_view sought,
                                          const std::vector<std::string>& folders) {
    std::vector<std::string> names;
    for (const std::string& folder : folders) {
        for (const QString& entry : QDir(QString::fromStdString(folder)).entryList({"*inc", "*.hlsl"}, QDir::Files))
            names.push_back(entry.toStdString());
    }
    const std::vector<std::string_view> candidates(names.begin(), names.end());
    Diagnostic error = Diagnostic::error(code::missingInclude, {}, std::move(message) + didYouMean(sought, candidates));
    if (const std::optional<std::string_view> meant = closestName(sought, candidates);
        meant && name.ends_with(sought)) {
        const auto end = static_cast<std::uint32_t>(name.size());
        const auto begin = static_cast<std::uint32_t>(name.size() - sought.size());
        error.fixes = {{phrase("Change to '{}'", *meant), nullptr, {{begin, end, std::string(*meant)}}}};
    }
    return tl::unexpected(std::move(error));
}

/// Unity shows each package as Packages/NAME, wherever it lies, so ".." can lead into one or out of it.
std::string pathAsUnitySees(const UnityProject& project, std::string_view name, const std::string& from) {
    const Package* home = project.packageOf(from);
    const std::string shownFrom =
        home ? "Packages/" + home->name + from.substr(home->folder.size()) : relativePath(project.root, from);
    const std::string shown = resolvePath(folderOf(shownFrom), name);
    return project.pathInPackage(shown).value_or(resolvePath(project.root, shown));
}

/// For files that are not where their author installs them: a package that the project does not list, or a folder that
/// belongs somewhere in Assets.
std::vector<std::string> pathsOnceInstalled(const UnityProject& project, std::string_view name,
                                            const std::string& from) {
    const QString path = QString::fromStdString(resolvePath(".", name));
    std::vector<std::string> paths;
    if (const std::optional<std::string> wanted = packageNameIn(path.toStdString())) {
        if (const std::optional<Package> own = packageAround(from); own && own->name == *wanted)
            paths.push_back(resolvePath(own->folder, path.section('/', 2).toStdString()));
    } else if (path.startsWith("Assets/") && project.kind != UnityProject::Kind::Whole) {
        for (int skipped = 1; skipped <= path.count('/'); ++skipped)
            paths.push_back(resolvePath(project.root, path.section('/', skipped).toStdString()));
        // Without .meta files the root is only the shader's folder, and what was Assets/NAME may be any above it.
        for (std::string below = project.root; below != folderOf(below); below = folderOf(below)) {
            if (std::optional<std::string> found = findFile(folderOf(below), path.section('/', 2).toStdString()))
                paths.push_back(std::move(*found));
        }
    }
    return paths;
}

} // namespace

Includes::Includes(std::shared_ptr<SourceStore> store, LibraryOptions options, std::string project)
    : m_store(std::move(store)), m_options(std::move(options)), m_project(std::move(project)) {}

bool Includes::isInLibrary(const std::string& path) const {
    const auto isBelow = [&](std::string_view folder) { return !folder.empty() && isInside(path, folder); };
    return std::ranges::any_of(dialect().includeRoots, isBelow) || isBelow(m_options.unityIncludes);
}

Result<cg::Source> Includes::resolve(std::string_view name, const SourceFile& from) {
    std::pair key{from.path(), std::string(name)};
    std::unique_lock lock(m_mutex);
    if (const auto known = m_resolved.find(key); known != m_resolved.end())
        return known->second;
    lock.unlock();
    Result<cg::Source> found = search(name, from.path());
    lock.lock();
    if (found && !found->isLibrary)
        m_includers[found->file->path()].push_back(from.path());
    return m_resolved.try_emplace(std::move(key), std::move(found)).first->second;
}

std::vector<std::string> Includes::foldersOfIncluders(const std::string& from) const {
    const auto addNew = [](std::vector<std::string>& list, const std::string& path) {
        if (std::ranges::find(list, path) == list.end())
            list.push_back(path);
    };
    std::vector<std::string> files{from};
    std::vector<std::string> folders;
    const std::lock_guard lock(m_mutex);
    for (std::size_t index = 0; index < files.size(); ++index) {
        addNew(folders, folderOf(files[index]));
        if (const auto includers = m_includers.find(files[index]); includers != m_includers.end()) {
            for (const std::string& includer : includers->second)
                addNew(files, includer);
        }
    }
    return folders;
}

std::vector<std::string> Includes::searchFolders(const std::string& from) const {
    std::vector<std::string> folders;
    if (!isInLibrary(from)) {
        folders = foldersOfIncluders(from);
        folders.push_back(m_project);
        folders.insert(folders.end(), m_options.includeFolders.begin(), m_options.includeFolders.end());
    }
    // The packages' files name their neighbours, some of which are called like files of CGIncludes.
    if (universal::libraryPathOf(from) && isInLibrary(from))
        folders.push_back(folderOf(from));
    if (!m_options.unityIncludes.empty())
        folders.push_back(m_options.unityIncludes);
    folders.insert(folders.end(), dialect().includeRoots.begin(), dialect().includeRoots.end());
    if (isInLibrary(from))
        folders.push_back(folderOf(from));
    return folders;
}

Result<cg::Source> Includes::search(std::string_view name, const std::string& from) {
    // To Unity, "/Assets/..." starts at the project's root.
    if (name.starts_with('\\') || (name.starts_with('/') && !isFile(std::string(name))))
        name.remove_prefix(1);
    const auto locate = [&](const std::string& path) {
        dependOn(path);
        return m_store->locate(path);
    };
    const auto locateFirst = [&](const std::vector<std::string>& paths) -> std::optional<std::string> {
        for (const std::string& path : paths) {
            if (std::optional<std::string> found = locate(path))
                return found;
        }
        return std::nullopt;
    };
    const auto read = [&](const std::string& path) {
        return m_store->read(path).map(
            [&](SourceFilePtr file) { return cg::Source{.file = std::move(file), .isLibrary = isInLibrary(path)}; });
    };
    // The library answers for Unity's pipeline packages also where a project has them.
    if (const std::optional<std::string> path = universal::libraryPathOf(name)) {
        const std::optional<std::string> found = m_store->locate(*path);
        return found ? read(*found)
                     : missingInclude(
                           phrase("Sheen's own URP library, which answers for this package, has no file '{}'", name),
                           name, fileNameOf(*path), {folderOf(*path)});
    }
    const std::vector<std::string> folders = searchFolders(from);
    std::vector<std::string> paths;
    paths.reserve(folders.size());
    for (const std::string& folder : folders)
        paths.push_back(resolvePath(folder, name));

    const std::shared_ptr<const UnityProject> project = projectAt(m_project);
    const std::string fromRoot = resolvePath(".", name);
    const std::optional<std::string> package = packageNameIn(fromRoot);
    // The manifest decides where the package is, so a change to it must be noticed.
    if (package && project->kind == UnityProject::Kind::Whole)
        locate(m_project + "/Packages/manifest.json");
    // Only a file beside the includer comes before the package.
    if (const std::optional<std::string> inPackage = project->pathInPackage(fromRoot))
        paths.insert(paths.begin() + 1, *inPackage);

    std::optional<std::string> found = locateFirst(paths);
    if (!found)
        found = locate(pathAsUnitySees(*project, name, from));
    if (!found)
        found = locateFirst(pathsOnceInstalled(*project, name, from));
    if (!found && package)
        return failure(code::missingInclude, {}, describeMissingPackageFile(name, *package, *project));
    if (!found)
        return missingInclude(phrase("cannot find the include file '{}'", name), name, name, folders);
    return read(*found);
}

void Includes::dependOn(const std::string& path) {
    const std::lock_guard lock(m_mutex);
    m_sought.insert(lowerCase(path));
}

bool Includes::dependsOn(const std::string& lowerCasePath) const {
    const std::lock_guard lock(m_mutex);
    return m_sought.contains(lowerCasePath);
}

} // namespace sheen::passes
