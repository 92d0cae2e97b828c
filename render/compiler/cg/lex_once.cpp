#include "render/compiler/cg/lexer.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <tuple>

namespace sheen::cg {
namespace {

/// A shorter text is lexed sooner than its earlier version is found.
constexpr std::uint32_t leastRelexedBytes = 16 << 10;

class LexedTextCache {
public:
    std::shared_ptr<const LexedText> get(const Source& source) {
        const std::string_view text = source.file->text().substr(0, source.end);
        const auto end = static_cast<std::uint32_t>(text.size());
        const std::uint32_t begin = std::min(source.begin, end);
        const std::shared_ptr<Entry> entry = entryFor(source.file, begin, end);
        // The variants of a shader all ask at once.
        const std::lock_guard lexing(entry->mutex);
        if (!entry->lexed) {
            const Version earlier =
                end - begin < leastRelexedBytes ? Version() : earlierVersionOf(*entry, *source.file);
            auto lexed = std::make_shared<const LexedText>(
                earlier.file ? lexEdited(text, begin,
                                         {earlier.file->text().substr(0, earlier.entry->end), earlier.entry->begin,
                                          *earlier.entry->lexed})
                             : lex(text, begin));
            const std::lock_guard lock(m_mutex);
            entry->lexed = std::move(lexed);
            entry->order = ++m_lexedCount;
        }
        return entry->lexed;
    }

private:
    struct Entry {
        std::weak_ptr<const SourceFile> file;
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        std::mutex mutex;
        std::shared_ptr<const LexedText> lexed; ///< Set once, under both locks.
        std::uint64_t order = 0;                ///< Likewise.
    };

    struct Version {
        SourceFilePtr file;
        std::shared_ptr<const Entry> entry;
    };

    std::shared_ptr<Entry> entryFor(const SourceFilePtr& file, std::uint32_t begin, std::uint32_t end) {
        const std::tuple key(file.get(), begin, end);
        const std::lock_guard lock(m_mutex);
        if (const auto found = m_entries.find(key); found != m_entries.end() && !found->second->file.expired())
            return found->second;
        // Sweeping at a rate that falls as the cache grows keeps the cost for each byte constant.
        m_addedSinceSweep += 1 + (end - begin) / leastRelexedBytes;
        if (m_addedSinceSweep > m_entries.size() / 4) {
            std::erase_if(m_entries, [](const auto& entry) { return entry.second->file.expired(); });
            m_addedSinceSweep = 0;
        }
        auto entry = std::make_shared<Entry>();
        entry->file = file;
        entry->begin = begin;
        entry->end = end;
        return m_entries[key] = std::move(entry);
    }

    /// The latest text from about the same place in a file of the same path. A wrong guess costs only time.
    Version earlierVersionOf(const Entry& wanted, const SourceFile& file) {
        const std::uint32_t middle = wanted.begin + (wanted.end - wanted.begin) / 2;
        Version latest;
        const std::lock_guard lock(m_mutex);
        for (const auto& [key, entry] : m_entries) {
            if (middle < entry->begin || middle >= entry->end ||
                entry->order <= (latest.entry ? latest.entry->order : 0))
                continue;
            if (SourceFilePtr other = entry->file.lock(); other && other->path() == file.path())
                latest = {std::move(other), entry};
        }
        return latest;
    }

    std::mutex m_mutex;
    std::map<std::tuple<const SourceFile*, std::uint32_t, std::uint32_t>, std::shared_ptr<Entry>> m_entries;
    std::size_t m_addedSinceSweep = 0;
    std::uint64_t m_lexedCount = 0;
};

} // namespace

std::shared_ptr<const LexedText> lexOnce(const Source& source) {
    // It remembers a pure function of immutable files, so sharing it changes no result.
    static LexedTextCache cache;
    return cache.get(source);
}

} // namespace sheen::cg
