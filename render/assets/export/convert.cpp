#include "render/assets/export/convert.h"

#include "render/assets/base/file_tree.h"
#include "render/assets/export/graph_conversion.h"
#include "render/assets/references/shader_import.h"
#include "render/compiler/source/files.h"

namespace sheen::assets {

std::string convertedShaderPath(const std::string& graph) {
    const std::string stem = resolvePath(folderOf(graph), stemOf(graph));
    std::string path = stem + ".shader";
    for (int number = 2; isFile(path) || isFolder(path); ++number)
        path = fmt::format("{} {}.shader", stem, number);
    return path;
}

Result<Conversion> convertToShader(const Material& material, const std::string& path, AssetStore& store,
                                   const ExportOptions& options) {
    const std::string file = absolutePath(path);
    if (!isGraph(material.shader))
        return failure(code::wrongFileType, {material.shader}, phrase("only a graph can be converted to a shader"));
    if (formatOf(file) != Format::ShaderLab)
        return failure(code::wrongFileType, {file}, phrase("a shader's name must end in .shader"));
    Bundle bundle(Bundle::Purpose::Save, folderOf(file), material, options, store);
    return bundleConvertedGraph(*store.shaders().load(material.shader), file, bundle, ConvertedAs::Main)
        .and_then([&](const Bundle::File*) { return bundle.writeFiles(); })
        .map([&](ExportReport report) {
            Material converted = material;
            converted.shader = file;
            if (material.origin == material.shader)
                converted.origin = file;
            // The report already names the textures that are missing.
            Diagnostics unheard;
            converted.importerTextures.clear();
            applyImporterTextures(converted, store, unheard);
            return Conversion{std::move(converted), std::move(report)};
        });
}

} // namespace sheen::assets
