#include "render/assets/export/export.h"

#include "render/assets/base/file_tree.h"
#include "render/assets/export/glsl_export.h"
#include "render/assets/export/graph_conversion.h"
#include "render/assets/export/mat_bundling.h"
#include "render/assets/export/shader_bundling.h"
#include "render/assets/material/sheenmat.h"
#include "render/assets/presets.h"
#include "render/assets/unity/binary_asset.h"
#include "render/assets/unity/meta.h"
#include "render/compiler/source/files.h"
#include "render/os/file_facts.h"

namespace sheen::assets {
namespace {

std::string exportedName(const Material& material, const ExportOptions& options) {
    return portableFileName(options.name.empty() ? materialName(material) : options.name);
}

/// A preset's files are copied out, so that the saved material can be edited and outlives this version of the preset.
Result<ExportReport> saveSheenmat(Material material, const std::string& path, AssetStore& store,
                                  const ExportOptions& options) {
    Bundle bundle(Bundle::Purpose::Loose, folderOf(path), material, options, store);
    const passes::ShaderPtr shader = store.shaders().load(material.shader);
    // What a .sheenmat only implied stays implied.
    if (formatOf(material.origin) != Format::Sheenmat)
        material.keywords = keywordsOf(material, *shader);
    if (shader->source && !isBuiltinShader(shader->path))
        material.shader = bundleShader(*shader, bundle).path;
    for (const auto& entry : Values(material.values)) {
        auto* slot = std::get_if<TextureSlot>(&material.values[entry.first]);
        auto* file = slot ? std::get_if<ImageFile>(&slot->source.origin) : nullptr;
        if (file && !bundle.reaches(file->path)) {
            const std::string copy = resolvePath(bundle.folder(), fileNameOf(file->path));
            file->path = bundle.add({file->path, copy, readBytes(file->path).value_or("")}).path;
        }
    }
    return sheenmatBytes(material, path, store.shaders()).and_then([&](std::string bytes) {
        bundle.addMain({path, path, std::move(bytes)});
        return bundle.writeFiles();
    });
}

/// The shader goes beside the .sheenmat, with the .meta files that its textures need.
Result<ExportReport> saveConvertedSheenmat(const Material& material, const std::string& path, AssetStore& store,
                                           const ExportOptions& options) {
    Bundle bundle(Bundle::Purpose::Save, folderOf(path), material, options, store);
    const passes::ShaderPtr graph = store.shaders().load(material.shader);
    const std::string wanted = resolvePath(bundle.folder(), stemOf(graph->path) + ".shader");
    return bundleConvertedGraph(*graph, wanted, bundle, ConvertedAs::Part)
        .and_then([&](const Bundle::File* shader) {
            Material converted = material;
            converted.keywords = keywordsOf(material, *graph);
            converted.shader = shader->path;
            return sheenmatBytes(converted, path, store.shaders());
        })
        .and_then([&](std::string bytes) {
            bundle.addMain({path, path, std::move(bytes), textMeta});
            bundle.find(path)->meta.reset();
            return bundle.writeFiles();
        });
}

/// A preset's folder, and so each copy of one, has its material under this name beside the scene.
bool isMaterialOfPresetFolder(const std::string& path) {
    return fileNameOf(path) == "material.sheenmat" && isFile(resolvePath(folderOf(path), "scene.json"));
}

/// A preset's scene names the material by its file, and is the same preset for all that.
Material withPresetOrigin(Material material) {
    if (isEmbedded(material.origin) && isMaterialOfPresetFolder(material.origin))
        material.origin = Preset{fileNameOf(folderOf(material.origin))}.input();
    return material;
}

} // namespace

std::string materialName(const Material& material) {
    if (!material.name.empty() && material.origin == material.shader)
        return material.name;
    if (isPresetInput(material.origin)) {
        if (const Result<Preset> preset = findPreset(material.origin))
            return preset->name;
    }
    if (isMaterialOfPresetFolder(material.origin))
        return fileNameOf(folderOf(material.origin));
    return stemOf(material.origin.empty() ? material.shader : material.origin);
}

Result<ExportReport> exportMat(const Material& material, const std::string& folder, AssetStore& store,
                               const ExportOptions& options) {
    const Material exported = withPresetOrigin(material);
    Bundle bundle(Bundle::Purpose::Folder, absolutePath(folder), exported, options, store);
    const auto fill = [&](Bundle& filled, const std::string& name) {
        return bundleMat(exported, resolvePath(filled.folder(), name + ".mat"), filled, options.bakedTextures)
            .map([](const MatLosses&) {});
    };
    const std::string name = exportedName(material, options);
    if (options.name.empty())
        return bundle.writeUnderFreeName(name, fill);
    return fill(bundle, name).and_then([&] { return bundle.writeFiles(); });
}

Result<ExportReport> exportPackage(const Material& material, const std::string& path, AssetStore& store,
                                   const ExportOptions& options) {
    const Material exported = withPresetOrigin(material);
    const std::string name = exportedName(material, options);
    Bundle bundle(Bundle::Purpose::Package, "/Assets/" + name, exported, options, store);
    return bundleMat(exported, resolvePath(bundle.folder(), name + ".mat"), bundle, options.bakedTextures)
        .and_then([&](const MatLosses&) { return bundle.writeAsPackage(absolutePath(path)); });
}

Result<ExportReport> exportGlsl(const Material& material, const std::string& folder, AssetStore& store,
                                const passes::Keywords& engineKeywords, const ExportOptions& options) {
    const Material exported = withPresetOrigin(material);
    return Bundle(Bundle::Purpose::Glsl, absolutePath(folder), exported, options, store)
        .writeUnderFreeName(exportedName(material, options), [&](Bundle& filled, const std::string& name) {
            return bundleGlsl(exported, name, filled, engineKeywords);
        });
}

Result<ExportReport> saveMaterial(const Material& material, const std::string& path, AssetStore& store,
                                  const ExportOptions& options) {
    // Under another spelling, such as through a linked folder, the file's relative paths would come out otherwise.
    const bool isOwnFile = os::isSameFile(path, material.origin) && formatOf(path) == formatOf(material.origin);
    const std::string file = isOwnFile ? material.origin : absolutePath(path);
    if (formatOf(file) == Format::Sheenmat)
        return options.convertsGraph && isGraph(material.shader) ? saveConvertedSheenmat(material, file, store, options)
                                                                 : saveSheenmat(material, file, store, options);
    if (formatOf(file) != Format::Mat)
        return failure(code::wrongFileType, {file}, phrase("a material's name must end in .sheenmat or .mat"));
    Bundle bundle(Bundle::Purpose::Save, folderOf(file), material, options, store);
    return bundleMat(material, file, bundle).and_then([&](const MatLosses& losses) {
        return bundle.writeFiles().map([&](ExportReport report) {
            report.losses = losses.descriptions;
            report.held = losses.held;
            return report;
        });
    });
}

bool isBinaryMat(const std::string& path) {
    return formatOf(path) == Format::Mat && isBinaryAsset(readBytes(path).value_or(""));
}

} // namespace sheen::assets
