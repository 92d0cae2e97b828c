#include "render/scene/input.h"

#include "render/assets/base/formats.h"
#include "render/assets/presets.h"
#include "render/assets/unity/project_settings.h"
#include "render/compiler/source/files.h"
#include "render/scene/default_scenes.h"
#include "render/scene/framing.h"
#include "render/scene/scene_file.h"
#include "render/scene/unity/import.h"

#include <algorithm>

namespace sheen::scene {
namespace {

/// The first material from `file` or with that shader, else the first whose shader is not built in, else the first.
/// Among equals, one that is switched on comes first.
MaterialSlot subjectOf(const Scene& scene, const std::string& file) {
    const std::vector<MaterialSlot> all = materialSlots(scene);
    Hierarchy hierarchy(scene);
    const auto rank = [&](MaterialSlot slot) {
        const assets::Material& material = *materialAt(scene, slot);
        const bool isWanted = material.shader == file || material.origin == file;
        return std::pair(isWanted                                   ? 0
                         : assets::isBuiltinShader(material.shader) ? 2
                                                                    : 1,
                         !hierarchy.spaceOf(slot.object()).enabled);
    };
    return all.empty() ? MaterialSlot() : std::ranges::min(all, {}, rank);
}

Result<LoadedInput> loadHierarchy(const std::string& path, assets::AssetStore& store, const LoadOptions& options) {
    return importHierarchy(path, store, options).map([&](LoadedInput loaded) {
        focusOn(loaded, options.focus, store);
        return loaded;
    });
}

Result<LoadedInput> loadSceneFile(const std::string& path, const std::string& subjectShader, assets::AssetStore& store,
                                  Diagnostics& warnings) {
    return readScene(path, store, warnings).map([&](Scene scene) {
        const MaterialSlot subject = subjectOf(scene, subjectShader);
        return LoadedInput{std::move(scene), subject};
    });
}

Result<LoadedInput> loadPreset(const std::string& input, assets::AssetStore& store, Diagnostics& warnings) {
    const Result<assets::Material> material = store.material(input, warnings);
    if (!material)
        return tl::unexpected(material.error());
    const std::string scenePath = assets::findPreset(input)->scenePath();
    return isFile(scenePath) ? loadSceneFile(scenePath, material->shader, store, warnings)
                             : showMaterial(*material, store);
}

Result<LoadedInput> loadAny(const assets::Input& input, assets::AssetStore& store, Diagnostics& warnings,
                            const LoadOptions& options) {
    const std::string& path = input.name;
    if (input.format == assets::Format::Preset)
        return loadPreset(path, store, warnings);
    if (input.format == assets::Format::Scene)
        return loadSceneFile(path, "", store, warnings);
    switch (input.kind) {
    case assets::AssetKind::Shader:
    case assets::AssetKind::SubGraph:
    case assets::AssetKind::Material:
        return store.material(path, warnings).map([&](assets::Material material) {
            LoadedInput shown = showMaterial(std::move(material), store);
            // A material is made for its project's colour space.
            ColorSpace& space = shown.scene.colorSpace;
            space = assets::readPlayerSettings(projectOf(path))["m_ActiveColorSpace"].choice(ColorSpace::Linear, space);
            return shown;
        });
    case assets::AssetKind::Model:
    case assets::AssetKind::UnityScene:
    case assets::AssetKind::Prefab: return loadHierarchy(path, store, options);
    default:
        if (!isFile(path))
            return tl::unexpected(readBytes(path).error());
        return failure(code::wrongFileType, {path},
                       phrase("this is not a .shader, .shadergraph, .mat or .sheenmat file, a scene (.json or .unity), "
                              "a prefab or a model"));
    }
}

} // namespace

Result<LoadedInput> loadInput(const std::string& input, assets::AssetStore& store, const LoadOptions& options) {
    Diagnostics warnings;
    Result<LoadedInput> loaded = loadAny(assets::Input(input), store, warnings, options);
    if (loaded)
        appendUnique(loaded->warnings, warnings);
    return loaded;
}

void focusOn(LoadedInput& loaded, const std::string& focus, assets::AssetStore& store) {
    loaded.subject = subjectOf(loaded.scene, focus);
    if (focus.empty() || !loaded.subject.object())
        return;
    if (const std::optional<Ball> ball = ballAround(loaded.scene, loaded.subject.object(), store))
        frameBall(loaded.focused.emplace(loaded.scene.camera), *ball);
}

bool isWholeScene(const std::string& input) {
    return assets::formatOf(input) == assets::Format::Scene || assets::isUnityHierarchy(input) ||
           assets::assetKindOf(input) == assets::AssetKind::Model;
}

} // namespace sheen::scene
