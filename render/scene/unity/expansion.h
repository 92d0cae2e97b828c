#pragma once

#include "render/scene/unity/document.h"

namespace sheen::scene::unity {

/// What an instance is of. A placeholder is used only where the file has no copies of the prefab's objects.
struct Instanced {
    std::shared_ptr<const Assembly> assembly;
    bool isPlaceholder = false;
};

/// Joins a file's own objects with copies of its prefabs, one for each of its instances, and applies their overrides.
/// The records point to `file`. `isPrefab` also works out the ids by which other files know the copies.
Assembly expand(Document document, const std::vector<Instanced>& prefabs, const std::string& file, bool isPrefab,
                Diagnostics& errors);

} // namespace sheen::scene::unity
