#include "app/cli/export_command.h"

#include "app/cli/codes.h"
#include "app/cli/slow_notice.h"
#include "render/assets/base/formats.h"
#include "render/assets/export/export.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/read_log.h"
#include "render/pipeline/renderer.h"
#include "render/scene/hierarchy.h"
#include "render/scene/used_files.h"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <map>

namespace sheen::app {
namespace {

/// The probe nearest to the subject, if it fills one of the material's properties, travels as a cubemap.
Result<void> bakeProbe(const scene::LoadedInput& loaded, assets::AssetStore& store, assets::ExportOptions& options) {
    const scene::Scene& scene = loaded.scene;
    const std::optional<scene::ReflectionProbe> nearest = scene::probeOf(scene, loaded.subject.object());
    if (!nearest || nearest->property.empty())
        return {};
    const scene::ReflectionProbe& probe = *nearest;
    return pipeline::Renderer::open(store)
        .and_then([&](const auto& renderer) {
            const SlowNotice notice(renderer->device().activity());
            return renderer->bakeCubemap(scene, probe.position, probe.resolution);
        })
        .map([&](const assets::TexturePtr& baked) { options.bakedTextures[probe.property] = baked; });
}

/// Makes the material that the request names the subject. With no name, says which of a Unity file's is taken.
Result<void> chooseSubject(const ExportRequest& request, scene::LoadedInput& loaded) {
    const auto nameAt = [&](scene::MaterialSlot slot) {
        return assets::materialName(*scene::materialAt(loaded.scene, slot));
    };
    std::map<std::string, scene::MaterialSlot> byName;
    for (const scene::MaterialSlot slot : scene::materialSlots(loaded.scene))
        byName.emplace(nameAt(slot), slot);
    if (byName.contains(request.material)) {
        loaded.subject = byName.at(request.material);
    } else if (!request.material.empty()) {
        std::vector<std::string> names;
        for (const auto& [name, slot] : byName)
            names.push_back('\'' + name + '\'');
        return failure(code::invalidOption, {request.input},
                       phrase("there is no material called '{}'; there are {}", request.material,
                              fmt::to_string(fmt::join(names, ", "))));
    } else if (byName.size() > 1 && assets::isUnityHierarchy(request.input)) {
        loaded.warnings.push_back(
            Diagnostic::note(code::invalidOption, {request.input},
                             phrase("of {} materials, '{}' is exported; --material chooses another", byName.size(),
                                    nameAt(loaded.subject))));
    }
    return {};
}

assets::FileLister inputsOfExport(const ExportRequest& request, const scene::Scene& scene, const ReadLog& log,
                                  assets::AssetStore& store) {
    std::vector<std::string> read = log.files();
    // A search by name opens every shader of a project, an earlier export's too. The scene has those that are used.
    std::erase_if(read, [](const std::string& path) { return assets::assetKindOf(path) == assets::AssetKind::Shader; });
    return [read, used = scene::listerOfUsedFiles(request.input, scene, store)] {
        std::vector<std::string> files = used();
        files.insert(files.end(), read.begin(), read.end());
        return files;
    };
}

Result<assets::ExportReport> exportAsRequested(const ExportRequest& request, const scene::LoadedInput& loaded,
                                               const assets::FileLister& inputs, assets::AssetStore& store) {
    using Format = ExportRequest::Format;
    const assets::Material& material = *scene::materialAt(loaded.scene, loaded.subject);
    const std::string output = absolutePath(request.output);
    assets::ExportOptions options{.scene = scene::isWholeScene(request.input) ? absolutePath(request.input) : "",
                                  .convertsGraph = request.convertsGraph,
                                  .inputs = inputs};
    if (request.format == Format::Glsl)
        return assets::exportGlsl(material, output, store, {}, options);
    if (request.format == Format::Sheenmat ||
        (request.format == Format::Mat && assets::formatOf(output) == assets::Format::Mat))
        return assets::saveMaterial(material, output, store, options);
    return bakeProbe(loaded, store, options).and_then([&] {
        return (request.format == Format::Mat ? assets::exportMat : assets::exportPackage)(material, output, store,
                                                                                           options);
    });
}

} // namespace

ExitStatus runExport(const ExportRequest& request, const passes::LibraryOptions& library) {
    if (request.format == ExportRequest::Format::Sheenmat &&
        assets::formatOf(request.output) != assets::Format::Sheenmat)
        return reportWrongUsage(phrase("the output's name must end in .sheenmat"));

    const ReadLog log;
    assets::AssetStore store(library);
    Result<scene::LoadedInput> loaded = scene::loadInput(request.input, store);
    if (!loaded)
        return report({loaded.error()});
    if (const Result<void> chosen = chooseSubject(request, *loaded); !chosen)
        return report({chosen.error()});
    const scene::MaterialId subject = scene::materialIn(loaded->scene, loaded->subject);
    if (!subject)
        return report({{.location = {request.input}, .message = phrase("the scene has no material to export")}});

    // Before --set, which may take the place of a texture that the input still names.
    const assets::FileLister inputs = inputsOfExport(request, loaded->scene, log, store);
    Diagnostics& found = loaded->warnings;
    assets::Material* material = &loaded->scene.materials.edit(subject);
    const Result<assets::ExportReport> exported =
        applyOverrides(request.overrides, {material}, {}, loaded->scene.globals, store.shaders(), found).and_then([&] {
            return exportAsRequested(request, *loaded, inputs, store);
        });
    appendUnique(found, exported ? exported->warnings : Diagnostics{exported.error()});
    return report(found);
}

} // namespace sheen::app
