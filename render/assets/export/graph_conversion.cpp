#include "render/assets/export/graph_conversion.h"

#include "render/assets/base/file_tree.h"
#include "render/assets/export/code_copier.h"
#include "render/assets/material/category_sidecar.h"
#include "render/assets/references/graph_import.h"
#include "render/assets/unity/meta.h"
#include "render/compiler/source/files.h"

#include <algorithm>

namespace sheen::assets {
namespace {

/// A Custom Function's mistakes show only when it is compiled.
Result<void> checkConvertible(const passes::Shader& graph) {
    Diagnostics found = graph.diagnostics;
    if (!hasErrors(found))
        passes::compileVariants(graph, passes::VariantChoice::Default, found);
    const auto error = std::ranges::find(found, Severity::Error, &Diagnostic::severity);
    if (error == found.end())
        return {};
    error->message = phrase("the graph was not converted: {}", error->message);
    return tl::unexpected(*error);
}

/// One that neither the graph nor any other shader at the destination has.
std::string convertedShaderName(const passes::Shader& graph, const std::string& path, const Bundle& bundle) {
    std::map<std::string, std::string> taken =
        bundle.store().shaders().namesIn(projectOf(bundle.isPackage() ? graph.path : path));
    taken.erase(path);
    taken[graph.path] = graph.name;
    const std::string wanted = "Converted/" + stemOf(path);
    std::string name = wanted;
    const auto hasIt = [&](const auto& other) { return other.second == name; };
    for (int number = 2; std::ranges::any_of(taken, hasIt); ++number)
        name = fmt::format("{} {}", wanted, number);
    return name;
}

void addSidecarOfConverted(const passes::Shader& graph, const std::string& shaderPath, Bundle& bundle) {
    const std::string suffix(passes::sidecarSuffix);
    if (graph.sidecar) {
        const std::string path = resolvePath(folderOf(shaderPath), stemOf(shaderPath) + suffix);
        if (path != graph.sidecar->path())
            bundle.add({graph.sidecar->path(), path, std::string(graph.sidecar->text()), textMeta});
    } else if (std::string text = categorySidecarText(graph); !text.empty()) {
        // Under the stem alone it would serve the graph beside it too, whose categories may yet change.
        bundle.add(
            {graph.path + '\n' + fileNameOf(shaderPath) + suffix, shaderPath + suffix, std::move(text), textMeta});
    }
}

} // namespace

Result<const Bundle::File*> bundleConvertedGraph(const passes::Shader& graph, const std::string& path, Bundle& bundle,
                                                 ConvertedAs role) {
    Result<passes::ImportedShader> generated = checkConvertible(graph).and_then(
        [&] { return generateNamedShader(graph.path, convertedShaderName(graph, path, bundle), bundle.store()); });
    if (!generated)
        return tl::unexpected(generated.error());

    CodeCopier copier(bundle, graph);
    ShaderTextures textures;
    std::map<std::string, std::string> guids;
    for (const ImporterTexture& texture : readImporterTextures(graph.path, bundle.store())) {
        const AssetReference copied = copier.copyTexture(texture).value_or(texture.reference);
        (texture.isNonModifiable ? textures.nonModifiable : textures.defaults).emplace_back(texture.property, copied);
        guids[texture.reference.guid] = copied.guid;
    }
    const auto makeMeta = [&](const std::string& guid) { return shaderMetaWith(guid, textures); };
    const std::string identity = graph.path + '\n' + fileNameOf(path);
    Bundle::Item item{identity, path,
                      copier.withIncludesCopied(std::move(generated->text), *graph.source, folderOf(path)), makeMeta};
    if (role == ConvertedAs::Part) {
        const Bundle::File& file = bundle.add(std::move(item));
        copier.checkKeptMeta(file, guids);
        addSidecarOfConverted(graph, file.path, bundle);
        return &file;
    }
    addSidecarOfConverted(graph, path, bundle);
    bundle.addMain(std::move(item));
    // A shader that is replaced keeps its GUID, but not its textures.
    Bundle::File* file = bundle.find(identity);
    if (!file->guid.empty())
        file->meta = makeMeta(file->guid);
    return file;
}

} // namespace sheen::assets
