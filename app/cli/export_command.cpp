#include "app/cli/export_command.h"

#include "render/assets/export/export.h"
#include "render/compiler/source/files.h"
#include "render/pipeline/renderer.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace sheen::app {
namespace {

/// The probe nearest to the subject, if it fills one of the material's properties, travels as a cubemap.
Result<assets::ExportOptions> optionsWithBakedProbe(const scene::LoadedInput& loaded, assets::AssetStore& store) {
    const scene::Scene& scene = loaded.scene;
    if (scene.probes.empty() || loaded.subject.holder != scene::MaterialSlot::Holder::Object)
        return assets::ExportOptions();
    const glm::vec3 position = scene.objects[static_cast<std::size_t>(loaded.subject.index)].transform.position;
    const scene::Probe probe = std::ranges::min(
        scene.probes, {}, [&](const scene::Probe& each) { return glm::distance(each.position, position); });
    if (probe.property.empty())
        return assets::ExportOptions();
    return pipeline::Renderer::open(store)
        .and_then([&](const auto& renderer) { return renderer->bakeCubemap(scene, probe.position, probe.resolution); })
        .map([&](const assets::TexturePtr& baked) {
            return assets::ExportOptions{.bakedTextures = {{probe.property, baked}}};
        });
}

Result<assets::ExportReport> exportAsRequested(const ExportRequest& request, const scene::LoadedInput& loaded,
                                               assets::AssetStore& store) {
    using Format = ExportRequest::Format;
    const assets::Material& material = *scene::materialAt(loaded.scene, loaded.subject);
    const std::string output = absolutePath(request.output);
    if (request.format == Format::Glsl)
        return assets::exportGlsl(material, output, store);
    if (request.format == Format::Sheenmat || (request.format == Format::Mat && extensionOf(output) == "mat"))
        return assets::saveMaterial(material, output, store);
    return optionsWithBakedProbe(loaded, store).and_then([&](const assets::ExportOptions& options) {
        return (request.format == Format::Mat ? assets::exportMat : assets::exportPackage)(material, output, store,
                                                                                           options);
    });
}

} // namespace

ExitStatus runExport(const ExportRequest& request, const passes::LibraryOptions& library) {
    if (request.format == ExportRequest::Format::Sheenmat && extensionOf(request.output) != "sheenmat")
        return reportWrongUsage(phrase("the output's name must end in .sheenmat"));

    assets::AssetStore store(library);
    Result<scene::LoadedInput> loaded = scene::loadInput(request.input, store);
    if (!loaded)
        return report({loaded.error()});
    assets::Material* material = scene::materialAt(loaded->scene, loaded->subject);
    if (!material)
        return report({{.location = {request.input}, .message = phrase("the scene has no material to export")}});

    Diagnostics& found = loaded->warnings;
    const Result<assets::ExportReport> exported =
        applyOverrides(request.overrides, {material}, {}, store.shaders(), found).and_then([&] {
            return exportAsRequested(request, *loaded, store);
        });
    appendUnique(found, exported ? exported->warnings : Diagnostics{exported.error()});
    return report(found);
}

} // namespace sheen::app
