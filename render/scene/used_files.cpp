#include "render/scene/used_files.h"

#include "render/assets/mesh/builtin_meshes.h"
#include "render/assets/output/material_files.h"
#include "render/assets/texture/texture_loader.h"

namespace sheen::scene {
namespace {

std::vector<std::string> filesOfScene(const Scene& scene, assets::AssetStore& store) {
    std::vector<const assets::Material*> materials;
    for (const assets::Material& material : scene.materials)
        materials.push_back(&material);
    std::vector<std::string> files = assets::filesUsedBy(materials, store);
    const auto add = [&](const std::vector<std::string>& more) { files.insert(files.end(), more.begin(), more.end()); };
    add(assets::filesUsedBy(scene.globals));
    add(assets::filesOf(scene.picture));
    if (scene.reflections)
        add(assets::filesOf(scene.reflections->cubemap));
    if (const std::optional<UnityLighting>& lighting = scene.baking.unity) {
        files.push_back(lighting->path);
        for (const assets::TextureSource& texture :
             lighting->data ? lighting->data->textures() : std::vector<assets::TextureSource>())
            add(assets::filesOf(texture));
    }
    for (const Light& light : scene.lights)
        add(assets::filesOf(light.cookie));
    for (const ReflectionProbe& probe : scene.probes)
        add(assets::filesOf(probe.cubemap));
    for (const Object& object : scene.objects) {
        if (object.sprite)
            add(assets::filesOf(object.sprite->texture));
        if (!object.mesh.empty() && !assets::isBuiltinMesh(object.mesh))
            files.push_back(object.mesh);
    }
    return files;
}

} // namespace

assets::FileLister listerOfUsedFiles(std::string input, Scene scene, assets::AssetStore& store) {
    return [input = std::move(input), scene = std::move(scene), &store] {
        std::vector<std::string> files = filesOfScene(scene, store);
        files.push_back(input);
        return files;
    };
}

} // namespace sheen::scene
