#include "render/compiler/passes/shader_index.h"

#include "render/compiler/shaderlab/parser.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/text.h"

#include <QDirIterator>

#include <algorithm>
#include <deque>
#include <utility>

namespace sheen::passes {
namespace {

const std::string builtInRoot = ":/shaders";

/// A loose file's project is its folder, which may be a whole home folder. The search stops after this many entries.
constexpr std::size_t looseFolderEntries = 5000;

std::vector<std::string> listShaderFiles(const std::string& root) {
    const bool isUnityProject = isFolder(resolvePath(root, "Assets"));
    const QString top = QString::fromStdString(root);
    std::deque<QString> folders{top};
    std::vector<std::string> files;
    for (std::size_t entries = 0; !folders.empty() && (isUnityProject || entries < looseFolderEntries);) {
        for (QDirIterator entry(folders.front(), QDir::AllEntries | QDir::NoDotAndDotDot); entry.hasNext(); ++entries) {
            const QFileInfo info = entry.nextFileInfo();
            const QString name = info.fileName();
            if (!info.isDir()) {
                if (name.endsWith(".shader", Qt::CaseInsensitive))
                    files.push_back(info.filePath().toStdString());
            } else if (!info.isSymLink() && !(folders.front() == top && (name == "Library" || name == "Temp"))) {
                folders.push_back(info.filePath());
            }
        }
        folders.pop_front();
    }
    return files;
}

bool isShaderBelow(const std::string& path, const std::string& root) {
    return path.starts_with(root + '/') && extensionOf(path) == "shader";
}

} // namespace

std::string ShaderIndex::nameOf(const std::string& path) const {
    const Result<SourceFilePtr> file = m_store->peek(path);
    return file ? lab::readShaderName(**file) : std::string();
}

void ShaderIndex::list(const std::string& root, Clock::duration maximumAge) {
    const auto isFresh = [&] {
        const std::lock_guard lock(m_mutex);
        const auto known = m_listings.find(root);
        return known != m_listings.end() && Clock::now() - known->second.madeAt <= maximumAge;
    };
    if (isFresh())
        return;
    const std::lock_guard listing(m_listingMutex);
    if (isFresh())
        return;
    std::map<std::string, std::string> names;
    for (const std::string& path : listShaderFiles(root))
        names[path] = nameOf(path);
    const std::lock_guard lock(m_mutex);
    for (const std::string& path : m_store->unsavedPaths()) {
        if (isShaderBelow(path, root))
            names[path] = nameOf(path);
    }
    m_listings[root] = {std::move(names), Clock::now()};
}

std::optional<std::string> ShaderIndex::findIn(const std::string& root, std::string_view name,
                                               const std::string& asker) {
    if (root.empty())
        return std::nullopt;
    list(root, Clock::duration::max());
    const auto nearness = [&](const std::string& path) {
        return std::ranges::mismatch(path, asker).in1 - path.begin();
    };
    const std::lock_guard lock(m_mutex);
    std::optional<std::string> best;
    for (const auto& [path, declared] : m_listings[root].nameByPath) {
        if (declared == name && path != asker && (!best || nearness(path) > nearness(*best)))
            best = path;
    }
    return best;
}

std::optional<std::string> ShaderIndex::find(std::string_view name, const std::string& project,
                                             const std::string& asker) {
    name = trimmed(name);
    if (name.empty())
        return std::nullopt;
    for (const auto& [root, prefix] : {std::pair{project, ""}, {builtInRoot, ""}, {builtInRoot, "Legacy Shaders/"}}) {
        if (std::optional<std::string> path = findIn(root, prefix + std::string(name), asker))
            return path;
    }
    if (!asker.empty() && nameOf(asker) == name)
        return asker;
    // The file may be newer than the listing.
    if (!project.empty() && !isEmbedded(project))
        list(project, std::chrono::seconds(3));
    return findIn(project, name, asker);
}

std::string ShaderIndex::suggest(std::string_view name, const std::string& project) {
    constexpr std::string_view legacy = "Legacy Shaders/";
    const std::lock_guard lock(m_mutex);
    std::vector<std::string_view> names;
    for (const auto& [root, listing] : m_listings) {
        if (root != project && root != builtInRoot)
            continue;
        for (const auto& [path, declared] : listing.nameByPath) {
            names.emplace_back(declared);
            if (root == builtInRoot && declared.starts_with(legacy))
                names.push_back(std::string_view(declared).substr(legacy.size()));
        }
    }
    return didYouMean(name, names);
}

bool ShaderIndex::update(const std::string& path) {
    if (extensionOf(path) != "shader")
        return false;
    const std::string name = nameOf(path);
    const std::lock_guard lock(m_mutex);
    bool changed = false;
    for (auto& [root, listing] : m_listings) {
        if (isShaderBelow(path, root))
            changed |= std::exchange(listing.nameByPath[path], name) != name;
    }
    return changed;
}

} // namespace sheen::passes
