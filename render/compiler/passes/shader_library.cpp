#include "render/compiler/passes/shader_library.h"

#include "render/compiler/passes/link_shader.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/text.h"
#include "render/compiler/source/unity_project.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

namespace sheen::passes {

struct ShaderLibrary::State {
    struct Linked {
        ShaderPtr shader;
        std::vector<OwnShaderPtr> parts;
    };

    struct KeptCache {
        std::shared_ptr<CompileCache> cache;
        bool includesAreStale = false;
    };

    explicit State(LibraryOptions chosen) : options(std::move(chosen)) {}

    LibraryOptions options;
    std::shared_ptr<SourceStore> store = std::make_shared<SourceStore>();
    ShaderIndex index{store, options.nameReaders};

    std::mutex mutex;
    std::map<std::string, OwnShaderPtr> own;
    std::map<std::string, Linked> linked;
    std::map<std::string, KeptCache> caches; ///< These outlast edits.
    std::uint64_t changes = 0;               ///< Work that began before a change is handed out but not kept.

    OwnShaderPtr loadOwn(const std::string& path) {
        std::unique_lock lock(mutex);
        if (const auto known = own.find(path); known != own.end())
            return known->second;
        const std::uint64_t changesBefore = changes;
        KeptCache& kept = caches[path];
        if (!kept.cache || kept.includesAreStale)
            kept = {std::make_shared<CompileCache>(store, options, projectOf(path), kept.cache.get())};
        std::shared_ptr<CompileCache> cache = kept.cache;
        lock.unlock();
        OwnShaderPtr built = buildOwnShader(path, options.importers, *store, std::move(cache));
        lock.lock();
        return changes == changesBefore ? own.try_emplace(path, built).first->second : built;
    }
};

ShaderLibrary::ShaderLibrary(LibraryOptions options) {
    for (std::string& folder : options.includeFolders)
        folder = absolutePath(folder);
    if (!options.unityIncludes.empty())
        options.unityIncludes = absolutePath(options.unityIncludes);
    m_state = std::make_shared<State>(std::move(options));
}

ShaderLibrary::~ShaderLibrary() = default;

ShaderPtr ShaderLibrary::load(const std::string& path) {
    const std::string key = absolutePath(path);
    std::unique_lock lock(m_state->mutex);
    if (const auto known = m_state->linked.find(key); known != m_state->linked.end())
        return known->second.shader;
    const std::uint64_t changesBefore = m_state->changes;
    lock.unlock();

    State::Linked result;
    result.shader = linkShader(key, m_state->index, [&](const std::string& part) {
        return result.parts.emplace_back(m_state->loadOwn(part));
    });
    lock.lock();
    if (m_state->changes != changesBefore)
        return result.shader;
    return m_state->linked.try_emplace(key, std::move(result)).first->second.shader;
}

ShaderPtr ShaderLibrary::find(const std::string& name, const std::string& project) {
    const std::optional<std::string> path = m_state->index.find(name, project.empty() ? "" : absolutePath(project), "");
    return path ? load(*path) : nullptr;
}

std::map<std::string, std::string> ShaderLibrary::namesIn(const std::string& project) {
    return m_state->index.namesIn(project.empty() ? "" : absolutePath(project));
}

Result<SourceFilePtr> ShaderLibrary::read(const std::string& path) {
    return m_state->store->read(absolutePath(path), limits::importedBytes);
}

ShaderLibrary::Forgotten ShaderLibrary::setUnsavedText(const std::string& path, std::optional<std::string_view> text) {
    return m_state->store->setUnsavedText(absolutePath(path), text) ? invalidate(path) : Forgotten();
}

ShaderLibrary::Forgotten ShaderLibrary::invalidate(const std::string& path) {
    const std::string key = absolutePath(path);
    m_state->store->forget(key);
    forgetProjectFile(key);
    const std::string folded = lowerCase(key);
    const bool renamed = m_state->index.update(key);
    const std::lock_guard lock(m_state->mutex);
    ++m_state->changes;
    std::set<const CompileCache*> stale;
    for (auto& [shader, kept] : m_state->caches) {
        if (kept.cache->includes.dependsOn(folded)) {
            kept.includesAreStale = true;
            stale.insert(kept.cache.get());
        }
    }
    const bool isSidecar = key.ends_with(sidecarSuffix);
    const auto isStale = [&](const OwnShaderPtr& part) {
        return stale.contains(part->cache.get()) || part->shader.path == key ||
               (isSidecar && folderOf(key) == folderOf(part->shader.path));
    };
    Forgotten forgotten;
    std::erase_if(m_state->own, [&](const auto& entry) {
        if (!isStale(entry.second))
            return false;
        forgotten.push_back(entry.second);
        return true;
    });
    std::erase_if(m_state->linked, [&](const auto& entry) {
        if (!renamed && std::ranges::none_of(entry.second.parts, isStale))
            return false;
        forgotten.push_back(std::make_shared<const State::Linked>(entry.second));
        return true;
    });
    return forgotten;
}

std::vector<std::string> ShaderLibrary::dependencies() const {
    return m_state->store->touchedPaths();
}

} // namespace sheen::passes
