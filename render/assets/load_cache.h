#pragma once

#include "render/assets/base/codes.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <string>
#include <vector>

namespace sheen::assets {

/// Loads each asset once, even when several threads ask at the same time, and holds no lock on the others meanwhile.
/// A key is found by a name, which narrows the search, and then by equality.
template <class Key, class Asset>
class LoadCache {
public:
    using Loaded = Result<std::shared_ptr<const Asset>>;

    /// `load()` gives a Result<Asset>, and `files()` the paths that it depends on.
    template <class Files, class Load>
    Loaded get(const std::string& name, const Key& key, Files files, Load load) {
        const std::shared_ptr<Entry> entry = entryFor(name, key, files);
        const std::scoped_lock loading(entry->loading);
        if (!entry->done) {
            Loaded loaded = loadWithinMemory(name, load);
            // That says nothing about the asset, so whoever asks next loads it.
            if (!loaded && loaded.error().code == code::cancelled)
                return loaded;
            const std::scoped_lock lock(m_mutex);
            entry->loaded = std::move(loaded);
            entry->done = true;
        }
        return entry->loaded;
    }

    void forget(const std::string& file) {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_entries, [&](const auto& entry) { return std::ranges::count(entry.second->files, file) > 0; });
    }

    /// Forgets, longest unused first, the assets that nobody else holds, until the rest of those fit the budget.
    template <class Size>
    void trim(std::size_t budget, Size sizeOf) {
        const std::scoped_lock lock(m_mutex);
        std::vector<typename Entries::iterator> idle;
        for (auto entry = m_entries.begin(); entry != m_entries.end(); ++entry) {
            if (entry->second->done && entry->second->loaded && entry->second->loaded->use_count() == 1)
                idle.push_back(entry);
        }
        std::ranges::sort(idle, std::greater(), [](const auto& entry) { return entry->second->lastUse; });
        std::size_t kept = 0;
        for (const auto& entry : idle) {
            if (kept > budget)
                m_entries.erase(entry);
            else
                kept += sizeOf(**entry->second->loaded);
        }
    }

    void appendFiles(std::vector<std::string>& files) const {
        const std::scoped_lock lock(m_mutex);
        for (const auto& entry : m_entries)
            files.insert(files.end(), entry.second->files.begin(), entry.second->files.end());
    }

private:
    struct Entry {
        Key key;
        std::vector<std::string> files;
        std::uint64_t lastUse = 0;
        std::mutex loading;
        bool done = false;
        Loaded loaded;
    };
    using Entries = std::multimap<std::string, std::shared_ptr<Entry>>;

    template <class Files>
    std::shared_ptr<Entry> entryFor(const std::string& name, const Key& key, Files files) {
        const std::scoped_lock lock(m_mutex);
        const auto range = m_entries.equal_range(name);
        auto found =
            std::find_if(range.first, range.second, [&](const auto& entry) { return entry.second->key == key; });
        if (found == range.second) {
            found = m_entries.emplace(name, std::make_shared<Entry>());
            found->second->key = key;
            found->second->files = files();
        }
        found->second->lastUse = ++m_uses;
        return found->second;
    }

    template <class Load>
    static Loaded loadWithinMemory(const std::string& name, Load load) {
        try {
            return load().map([](Asset asset) { return std::make_shared<const Asset>(std::move(asset)); });
        } catch (const std::bad_alloc&) {
            return failure(code::outOfMemory, {name}, phrase("there is not enough memory to load the file"),
                           Fault::Machine);
        }
    }

    mutable std::mutex m_mutex;
    Entries m_entries;
    std::uint64_t m_uses = 0;
};

} // namespace sheen::assets
