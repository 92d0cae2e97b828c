#include "render/assets/export/export.h"

#include "render/assets/export/mat_bundling.h"
#include "render/assets/export/shader_bundling.h"
#include "render/assets/file_tree.h"
#include "render/assets/material/sheenmat.h"
#include "render/assets/presets.h"
#include "render/assets/unity/binary_asset.h"
#include "render/compiler/source/files.h"

namespace sheen::assets {
namespace {

std::string exportedName(const Material& material, const ExportOptions& options) {
    return portableFileName(options.name.empty() ? materialName(material) : options.name);
}

/// A preset's files are copied out, so that the saved material can be edited and outlives this version of the preset.
Result<ExportReport> saveSheenmat(Material material, const std::string& path, AssetStore& store) {
    Bundle bundle(Bundle::Purpose::Loose, folderOf(path), store);
    const passes::ShaderPtr shader = store.shaders().load(material.shader);
    material.keywords = keywordsOf(material, *shader);
    if (shader->source && !isBuiltinShader(shader->path))
        material.shader = bundleShader(*shader, bundle).path;
    for (auto& entry : material.values) {
        auto* slot = std::get_if<TextureSlot>(&entry.second);
        auto* file = slot ? std::get_if<ImageFile>(&slot->source.origin) : nullptr;
        if (file && !bundle.reaches(file->path)) {
            const std::string copy = resolvePath(bundle.folder(), fileNameOf(file->path));
            file->path = bundle.add({file->path, copy, readBytes(file->path).value_or("")}).path;
        }
    }
    return createFolders(bundle.folder())
        .and_then([&] { return bundle.writeFiles(); })
        .and_then([&](ExportReport report) {
            report.files.push_back(report.main = path);
            return writeSheenmat(material, path, store.shaders()).map([&] { return report; });
        });
}

} // namespace

std::string materialName(const Material& material) {
    if (const Result<Preset> preset = findPreset(material.origin); preset && isPresetInput(material.origin))
        return preset->name;
    return stemOf(material.origin.empty() ? material.shader : material.origin);
}

Result<ExportReport> exportMat(const Material& material, const std::string& folder, AssetStore& store,
                               const ExportOptions& options) {
    Bundle bundle(Bundle::Purpose::Folder, absolutePath(folder), store);
    const std::string path = resolvePath(bundle.folder(), exportedName(material, options) + ".mat");
    return bundleMat(material, path, bundle, options.bakedTextures).and_then([&] { return bundle.writeFiles(); });
}

Result<ExportReport> exportPackage(const Material& material, const std::string& path, AssetStore& store,
                                   const ExportOptions& options) {
    const std::string name = exportedName(material, options);
    Bundle bundle(Bundle::Purpose::Package, "/Assets/" + name, store);
    return bundleMat(material, resolvePath(bundle.folder(), name + ".mat"), bundle, options.bakedTextures)
        .and_then([&] { return bundle.writeAsPackage(absolutePath(path)); });
}

Result<ExportReport> saveMaterial(const Material& material, const std::string& path, AssetStore& store) {
    const std::string file = absolutePath(path);
    if (extensionOf(file) == "sheenmat")
        return saveSheenmat(material, file, store);
    if (extensionOf(file) != "mat")
        return failure({file}, phrase("a material's name must end in .sheenmat or .mat"));
    Bundle bundle(Bundle::Purpose::Save, folderOf(file), store);
    return bundleMat(material, file, bundle).and_then([&] { return bundle.writeFiles(); });
}

bool isBinaryMat(const std::string& path) {
    return extensionOf(path) == "mat" && isBinaryAsset(readBytes(path).value_or(""));
}

} // namespace sheen::assets
