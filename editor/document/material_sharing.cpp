#include "editor/document/material_sharing.h"

#include "render/assets/base/formats.h"
#include "render/assets/material/overrides.h"
#include "render/compiler/source/files.h"

namespace sheen::editor {

bool isMaterialFile(const std::string& path) {
    return !isEmbedded(path) && assets::assetKindOf(path) == assets::AssetKind::Material;
}

MaterialFiles editedFiles(const scene::Changes& changes) {
    MaterialFiles files;
    for (const auto& row : changes.materials.rows) {
        if (!row.before || !row.after || !isMaterialFile(row.after->origin))
            continue;
        assets::Material file = assets::withoutOverrides(*row.after);
        if (file != assets::withoutOverrides(*row.before))
            files.emplace(row.after->origin, std::move(file));
    }
    return files;
}

void shareFiles(const MaterialFiles& files, scene::Scene& scene) {
    if (files.empty())
        return;
    for (const scene::MaterialId id : scene.materials.ids()) {
        const auto file = files.find(scene.materials[id].origin);
        if (file == files.end())
            continue;
        if (assets::Material shared = assets::withOverridesOf(scene.materials[id], file->second);
            shared != scene.materials[id])
            scene.materials.edit(id) = std::move(shared);
    }
}

void markOverrides(scene::Scene& scene, assets::AssetStore& store) {
    std::map<std::string, Result<assets::Material>> files;
    Diagnostics reportedOnOpening;
    for (const scene::MaterialId id : scene.materials.ids()) {
        const std::string origin = scene.materials[id].origin;
        if (!isMaterialFile(origin))
            continue;
        if (!files.contains(origin))
            files.emplace(origin, store.material(origin, reportedOnOpening));
        if (const Result<assets::Material>& file = files.at(origin))
            assets::markOverrides(scene.materials.edit(id), *file);
    }
}

} // namespace sheen::editor
