#include "render/assets/export/shader_bundling.h"

#include "render/assets/base/file_tree.h"
#include "render/assets/export/code_copier.h"
#include "render/assets/export/graph_bundling.h"
#include "render/assets/export/graph_conversion.h"
#include "render/assets/output/material_files.h"
#include "render/assets/unity/imported_ids.h"
#include "render/assets/unity/meta.h"
#include "render/compiler/source/files.h"

namespace sheen::assets {
namespace {

/// A graph from before Unity 2019 keeps the id that its .meta lists.
std::int64_t shaderIdOfGraph(const std::string& path) {
    return listedFileIds(readImporter(path, "ScriptedImporter")).contains(shaderFileId) ? shaderFileId
                                                                                        : graphShaderFileId;
}

} // namespace

const Bundle::File& bundleShader(const passes::Shader& shader, Bundle& bundle) {
    const auto copy = [&](const passes::Shader& each) -> const Bundle::File& {
        if (isGraph(each.path))
            return bundleGraph(each, bundle);
        return CodeCopier(bundle, each).copy(*each.source, resolvePath(bundle.folder(), fileNameOf(each.path)));
    };
    const Bundle::File& file = copy(shader);
    if (shader.source && !bundle.reaches(shader.path)) {
        for (const passes::ShaderPtr& needed : shadersNeededBy(shader, bundle.store().shaders()))
            copy(*needed);
    }
    return file;
}

Result<AssetReference> bundleShaderOfMat(const passes::Shader& shader, Bundle& bundle) {
    constexpr auto imported = AssetReference::Type::Imported;
    if (bundle.converts(shader.path)) {
        const std::string wanted = resolvePath(bundle.folder(), stemOf(shader.path) + ".shader");
        return bundleConvertedGraph(shader, wanted, bundle, ConvertedAs::Part).map([&](const Bundle::File* file) {
            return AssetReference{shaderFileId, file->guid, imported};
        });
    }
    if (formatOf(shader.path) == Format::SubGraph)
        return failure(code::wrongFileType, {shader.path},
                       phrase("a .mat cannot use a sub-graph; convert it, or put it in a graph"));
    return AssetReference{isGraph(shader.path) ? shaderIdOfGraph(shader.path) : shaderFileId,
                          bundleShader(shader, bundle).guid, imported};
}

} // namespace sheen::assets
