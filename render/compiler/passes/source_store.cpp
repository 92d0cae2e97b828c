#include "render/compiler/passes/source_store.h"

#include "render/compiler/source/files.h"
#include "render/compiler/source/spare_memory.h"
#include "render/compiler/source/text.h"

#include <algorithm>

namespace sheen::passes {

Result<SourceFilePtr> SourceStore::peek(const std::string& path, std::int64_t limit) const {
    {
        const std::lock_guard lock(m_mutex);
        if (const auto unsaved = m_unsaved.find(path); unsaved != m_unsaved.end()) {
            if (std::ssize(unsaved->second->text()) > limit)
                return fileTooLarge(path, limit);
            return unsaved->second;
        }
        if (const auto known = m_read.find(path); known != m_read.end())
            return known->second;
    }
    return readSourceFile(path, limit);
}

Result<SourceFilePtr> SourceStore::read(const std::string& path, std::int64_t limit) {
    std::unique_lock lock(m_mutex);
    const std::uint64_t changesBefore = m_changes;
    if (!isEmbedded(path))
        m_touched.insert(path);
    lock.unlock();
    Result<SourceFilePtr> file = peek(path, limit);
    lock.lock();
    return m_changes == changesBefore ? m_read.try_emplace(path, std::move(file)).first->second : file;
}

std::optional<std::string> SourceStore::locate(const std::string& path) {
    std::unique_lock lock(m_mutex);
    if (m_unsaved.contains(path))
        return path;
    if (const auto known = m_located.find(path); known != m_located.end())
        return known->second;
    const std::uint64_t changesBefore = m_changes;
    if (!isEmbedded(path))
        m_touched.insert(path);
    lock.unlock();
    std::optional<std::string> found = findFile(folderOf(path), fileNameOf(path));
    lock.lock();
    if (m_changes == changesBefore)
        m_located.emplace(path, found);
    return found;
}

bool SourceStore::setUnsavedText(const std::string& path, std::optional<std::string_view> text) {
    SourceFilePtr file = text ? std::make_shared<const SourceFile>(path, *text, roomFor(text->size())) : nullptr;
    const std::lock_guard lock(m_mutex);
    if (!file)
        return m_unsaved.erase(path) > 0;
    m_unsaved[path] = std::move(file);
    return true;
}

void SourceStore::forget(const std::string& path) {
    const std::lock_guard lock(m_mutex);
    ++m_changes;
    m_read.erase(path);
    std::erase_if(m_located, [&](const auto& entry) { return equalsIgnoringCase(entry.first, path); });
}

std::vector<std::string> SourceStore::unsavedPaths() const {
    const std::lock_guard lock(m_mutex);
    std::vector<std::string> paths;
    for (const auto& [path, file] : m_unsaved)
        paths.push_back(path);
    return paths;
}

std::vector<std::string> SourceStore::touchedPaths() const {
    const std::lock_guard lock(m_mutex);
    return {m_touched.begin(), m_touched.end()};
}

} // namespace sheen::passes
