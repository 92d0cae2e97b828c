#include "render/compiler/passes/shader_index.h"

#include "render/compiler/passes/origin.h"
#include "render/compiler/passes/universal_dialect.h"
#include "render/compiler/shaderlab/parser.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/parallel.h"
#include "render/compiler/source/project_files.h"
#include "render/compiler/source/text.h"
#include "render/compiler/source/unity_project.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextStream>

#include <algorithm>
#include <functional>
#include <utility>

namespace sheen::passes {
namespace {

const std::string builtInRoot(builtInShaderFolder);

/// Unity 5 moved the older built-in shaders here, and still finds them by their former names.
constexpr std::string_view legacyPrefix = "Legacy Shaders/";

/// Names that stand for another built-in shader's: URP's before it was renamed, and the other packages' error shaders.
std::string currentNameOf(std::string_view name) {
    static const QRegularExpression former(
        "^(Hidden/)?(?:Lightweight Render Pipeline/|(?:Core|Shader Graph)/(?=FallbackError$))");
    return QString::fromUtf8(name).replace(former, R"(\1Universal Render Pipeline/)").toStdString();
}

/// Reads no further than the name, since a shader can run to megabytes.
std::string readNameAtStart(const std::string& path) {
    QFile file(QString::fromStdString(path));
    if (!isFile(path) || !file.open(QIODevice::ReadOnly))
        return {};
    QTextStream stream(&file);
    std::string text;
    for (qint64 step = 2048; !stream.atEnd() && std::ssize(text) < limits::sourceBytes; step *= 4) {
        text += stream.read(step).toStdString();
        // Whole lines, so that the name is not cut short.
        const std::size_t length = stream.atEnd() ? text.size() : text.find_last_of("\r\n") + 1;
        if (std::string name = lab::readShaderName(SourceFile(path, text.substr(0, length))); !name.empty())
            return name;
    }
    return {};
}

bool belongsToProject(const std::string& path, const std::string& root) {
    return isInside(path, root) || (!isEmbedded(root) && projectAt(root)->packageOf(path));
}

} // namespace

/// The shaders in Unity's pipeline packages are not a project's: Sheen's stand-ins answer for them.
bool ShaderIndex::isProjectShader(const std::string& path) const {
    return (isShaderLabFile(path) || m_nameReaders.contains(extensionOf(path))) && !universal::libraryPathOf(path);
}

std::string ShaderIndex::nameOf(const std::string& path) const {
    if (const auto reader = m_nameReaders.find(extensionOf(path)); reader != m_nameReaders.end())
        return reader->second(path);
    if (std::ranges::count(m_store->unsavedPaths(), path) == 0)
        return readNameAtStart(path);
    const Result<SourceFilePtr> file = m_store->peek(path);
    return file ? lab::readShaderName(**file) : std::string();
}

void ShaderIndex::list(const std::string& root, Clock::duration maximumAge) {
    const auto isFresh = [&] {
        const std::shared_lock lock(m_mutex);
        const auto known = m_listings.find(root);
        return known != m_listings.end() && Clock::now() - known->second.madeAt <= maximumAge;
    };
    if (isFresh())
        return;
    const std::lock_guard listing(m_listingMutex);
    if (isFresh())
        return;
    std::map<std::string, std::string> names;
    std::vector<std::pair<const std::string, std::string>*> unread;
    for (const std::string& path : listProjectFiles(*projectAt(root))) {
        if (isProjectShader(path) && !names.contains(path))
            unread.push_back(&*names.try_emplace(path).first);
    }
    forEachInParallel(unread.size(), [&](std::size_t index) { unread[index]->second = nameOf(unread[index]->first); });
    const std::lock_guard lock(m_mutex);
    for (const std::string& path : m_store->unsavedPaths()) {
        if (isProjectShader(path) && belongsToProject(path, root))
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
    const std::shared_lock lock(m_mutex);
    std::optional<std::string> best;
    for (const auto& [path, declared] : m_listings.at(root).nameByPath) {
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
    const std::pair<std::string, std::string> places[] = {{project, std::string(name)},
                                                          {builtInRoot, currentNameOf(name)},
                                                          {builtInRoot, std::string(legacyPrefix).append(name)}};
    for (const auto& [root, sought] : places) {
        if (std::optional<std::string> path = findIn(root, sought, asker))
            return path;
    }
    if (!asker.empty() && nameOf(asker) == name)
        return asker;
    // The file may be newer than the listing.
    if (!project.empty() && !isEmbedded(project))
        list(project, std::chrono::seconds(3));
    return findIn(project, name, asker);
}

std::map<std::string, std::string> ShaderIndex::namesIn(const std::string& project) {
    const std::string& root = project.empty() ? builtInRoot : project;
    list(root, project.empty() ? Clock::duration::max() : std::chrono::seconds(3));
    const std::lock_guard lock(m_mutex);
    return m_listings[root].nameByPath;
}

std::optional<std::string> ShaderIndex::closest(std::string_view name, const std::string& project) {
    const std::shared_lock lock(m_mutex);
    std::vector<std::string_view> names;
    for (const auto& [root, listing] : m_listings) {
        if (root != project && root != builtInRoot)
            continue;
        for (const auto& [path, declared] : listing.nameByPath) {
            names.emplace_back(declared);
            if (root == builtInRoot && declared.starts_with(legacyPrefix))
                names.push_back(std::string_view(declared).substr(legacyPrefix.size()));
        }
    }
    const std::optional<std::string_view> found = closestName(name, names);
    return found ? std::optional(std::string(*found)) : std::nullopt;
}

bool ShaderIndex::update(const std::string& path) {
    if (!isProjectShader(path))
        return false;
    const std::string name = nameOf(path);
    const std::lock_guard lock(m_mutex);
    bool changed = false;
    for (auto& [root, listing] : m_listings) {
        if (!belongsToProject(path, root))
            continue;
        changed |= listing.nameByPath[path] != name;
        listing.nameByPath[path] = name;
    }
    return changed;
}

} // namespace sheen::passes
