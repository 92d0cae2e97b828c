#include "render/scene/input.h"

#include "render/assets/base/formats.h"
#include "render/assets/presets.h"
#include "render/assets/unity/project.h"
#include "render/compiler/source/files.h"
#include "render/scene/default_scenes.h"
#include "render/scene/scene_file.h"

#include <algorithm>

namespace sheen::scene {
namespace {

/// The first material with `shader`, else the first that is not built in, else the first.
MaterialSlot subjectOf(const Scene& scene, const std::string& shader) {
    const std::vector<MaterialSlot> all = materialSlots(scene);
    const auto rank = [&](MaterialSlot slot) {
        const std::string& own = materialAt(scene, slot)->shader;
        return own == shader ? 0 : assets::isBuiltinShader(own) ? 2 : 1;
    };
    return all.empty() ? MaterialSlot() : std::ranges::min(all, {}, rank);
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
                            const std::stop_token& stop) {
    const std::string& path = input.name;
    if (input.format == assets::Format::Preset)
        return loadPreset(path, store, warnings);
    if (input.format == assets::Format::Scene)
        return loadSceneFile(path, "", store, warnings);
    switch (input.kind) {
    case assets::AssetKind::Shader:
    case assets::AssetKind::Material:
        return store.material(path, warnings).map([&](assets::Material material) {
            LoadedInput shown = showMaterial(std::move(material), store);
            // A material is made for its project's colour space.
            const bool isLinear = assets::readProjectSettings(projectOf(path)).isLinear;
            shown.scene.colorSpace = isLinear ? ColorSpace::Linear : ColorSpace::Gamma;
            return shown;
        });
    case assets::AssetKind::Model: {
        if (const Result<assets::MeshPtr> mesh = store.mesh(path, stop); !mesh)
            return tl::unexpected(mesh.error());
        LoadedInput shown = showOnMesh(builtinMaterial("Standard", store), store);
        // A model faces +Z, which is away from the camera.
        Object& object = shown.scene.objects.edit(shown.subject.object());
        object.transform.rotation.y = 180;
        return swapMesh(object, path, store).map([&] { return std::move(shown); });
    }
    default:
        if (!isFile(path))
            return tl::unexpected(readBytes(path).error());
        return failure(code::wrongFileType, {path},
                       phrase("this is not a .shader, .mat or .sheenmat file, a scene (.json) or a model"));
    }
}

} // namespace

Result<LoadedInput> loadInput(const std::string& input, assets::AssetStore& store, const std::stop_token& stop) {
    Diagnostics warnings;
    Result<LoadedInput> loaded = loadAny(assets::Input(input), store, warnings, stop);
    if (loaded)
        appendUnique(loaded->warnings, warnings);
    return loaded;
}

void preloadTextures(const Scene& scene, assets::AssetStore& store) {
    for (const assets::Material& material : scene.materials) {
        const auto shader = store.shaders().load(material.shader);
        for (const lab::Property& property : shader->properties) {
            const assets::Value value = assets::valueOf(material, property);
            if (const auto* texture = std::get_if<assets::TextureSlot>(&value))
                std::ignore = store.texture(texture->source, assets::textureShapeOf(property));
        }
    }
}

} // namespace sheen::scene
