#include "render/assets/unity/imported_ids.h"

#include <fmt/format.h>
#include <xxhash.h>

namespace sheen::assets {

std::int64_t hashedFileId(std::string_view className, std::string_view name) {
    // The 0 counts the earlier objects of that name.
    const std::string text = fmt::format("Type:{}->{}0", className, name);
    return static_cast<std::int64_t>(XXH64(text.data(), text.size(), 0));
}

std::map<std::int64_t, ListedObject> listedFileIds(const UnityNode& importer) {
    const auto numberOf = [](const std::string& key) { return UnityNode{.text = key}.integer(0); };
    std::map<std::int64_t, ListedObject> listed;
    for (const UnityNode& entry : importer["fileIDToRecycleName"].children)
        listed[numberOf(entry.key)] = {static_cast<int>(numberOf(entry.key) / 100'000), entry.text};
    for (const UnityNode& entry : importer["internalIDToNameTable"].children) {
        for (const UnityNode& id : entry["first"].children)
            listed[id.integer(0)] = {static_cast<int>(numberOf(id.key)), entry["second"].text};
    }
    return listed;
}

} // namespace sheen::assets
