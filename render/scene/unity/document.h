#pragma once

#include "render/assets/unity/unity_file.h"
#include "render/scene/unity/assembly.h"

#include <unordered_set>

namespace sheen::scene::unity {

/// The objects of one .unity or .prefab file that bear on the picture, parsed but not yet joined.
struct Document {
    struct Entry {
        std::int64_t fileId = 0;
        Class kind{};
        int line = 0;
        UnityNode fields;

        /// For one that came with a prefab: the instance that it is part of, and its id in that prefab.
        std::int64_t instanceId() const;
        std::int64_t sourceId() const;
        /// Unity writes such a stub for a prefab's object only so that others can refer to it.
        bool isStripped() const;
    };

    std::vector<Entry> entries;
    std::vector<Entry> instances;
    std::unordered_set<std::int64_t> ids; ///< Of all its objects.
};

/// The reference to the prefab that an instance is of.
const UnityNode& sourceOf(const Document::Entry& instance);

/// An object that cannot be parsed is left out, with an error in `errors`. `step` hears the share done, and may throw.
Document readDocument(const assets::UnityFile& file, Diagnostics& errors, const std::function<void(float)>& step);

} // namespace sheen::scene::unity
