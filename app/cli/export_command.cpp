#include "app/cli/export_command.h"

#include "render/assets/export/export.h"
#include "render/compiler/source/files.h"

namespace sheen::app {
namespace {

Result<assets::ExportReport> exportAsRequested(const ExportRequest& request, const assets::Material& material,
                                               assets::AssetStore& store) {
    const std::string output = absolutePath(request.output);
    switch (request.format) {
    case ExportRequest::Format::Mat:
        return extensionOf(output) == "mat" ? assets::saveMaterial(material, output, store)
                                            : assets::exportMat(material, output, store);
    case ExportRequest::Format::UnityPackage: return assets::exportPackage(material, output, store);
    case ExportRequest::Format::Glsl: return assets::exportGlsl(material, output, store);
    case ExportRequest::Format::Sheenmat: break;
    }
    return assets::saveMaterial(material, output, store);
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
            return exportAsRequested(request, *material, store);
        });
    appendUnique(found, exported ? exported->warnings : Diagnostics{exported.error()});
    return report(found);
}

} // namespace sheen::app
