#pragma once

#include "render/assets/values/mesh.h"

#include <mutex>
#include <unordered_map>

namespace sheen::assets {

/// Gives the same mesh for the same key for as long as anything holds that mesh. Thread-safe.
template <class Key>
class MeshMemo {
public:
    template <class Make>
    MeshPtr get(std::size_t hash, const Key& key, Make make) {
        const std::scoped_lock lock(m_mutex);
        for (auto [entry, end] = m_entries.equal_range(hash); entry != end; ++entry) {
            if (MeshPtr known = entry->second.mesh.lock(); known && entry->second.key == key)
                return known;
        }
        if (m_entries.size() > 2 * m_sizeAfterSweep) {
            std::erase_if(m_entries, [](const auto& entry) { return entry.second.mesh.expired(); });
            m_sizeAfterSweep = m_entries.size();
        }
        auto mesh = std::make_shared<const Mesh>(make());
        m_entries.emplace(hash, Entry{key, mesh});
        return mesh;
    }

private:
    struct Entry {
        Key key;
        std::weak_ptr<const Mesh> mesh;
    };

    std::mutex m_mutex;
    std::unordered_multimap<std::size_t, Entry> m_entries;
    std::size_t m_sizeAfterSweep = 0;
};

} // namespace sheen::assets
