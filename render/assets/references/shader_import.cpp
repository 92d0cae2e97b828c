#include "render/assets/references/shader_import.h"

#include "render/assets/asset_store.h"
#include "render/assets/references/texture_reference.h"
#include "render/assets/unity/meta.h"
#include "render/assets/unity/yaml.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/text.h"

namespace sheen::assets {
namespace {

std::vector<ImporterTexture> texturesOfGraph(const passes::Shader& shader, AssetStore& store) {
    std::vector<ImporterTexture> textures;
    if (!shader.sourceMap)
        return textures;
    const std::shared_ptr<GuidIndex> guids = store.guids(projectOf(shader.path));
    for (const passes::ImportedShader::Texture& texture : shader.sourceMap->imported().textures) {
        const lab::Property* property = shader.property(texture.property);
        // A graph's text may be anything, and this goes into .meta files.
        AssetReference reference{texture.fileId, guidInMeta("guid: " + texture.guid).value_or(""),
                                 AssetReference::Type::Native};
        if (!property || reference.guid.empty())
            continue;
        // The oldest graphs give only the GUID.
        if (reference.fileId == 0)
            reference.fileId = textureFileIdOf(textureShapeOf(*property));
        Result<TextureSource> source = resolveTexture(reference, texture.property, shader.path, *guids);
        reference.type = reference.isBuiltin() ? AssetReference::Type::Builtin : AssetReference::Type::Imported;
        textures.push_back({texture.property, isNonModifiable(*property), reference, std::move(source), texture.place});
    }
    return textures;
}

} // namespace

std::vector<ImporterTexture> readImporterTextures(const std::string& shaderPath, AssetStore& store) {
    if (isGraph(shaderPath))
        return texturesOfGraph(*store.shaders().load(shaderPath), store);
    const std::string metaPath = metaPathOf(shaderPath);
    const std::string text = readText(metaPath, limits::sourceBytes).value_or("");
    const UnityNode meta = parseYaml(text, metaPath).value_or(UnityNode());
    std::vector<ImporterTexture> textures;
    for (const bool isFixed : {false, true}) {
        const UnityNode& list = meta["ShaderImporter"][isFixed ? "nonModifiableTextures" : "defaultTextures"];
        for (const NamedNode& entry : namedEntries(list)) {
            const UnityNode& value = *entry.value;
            const AssetReference reference = referenceIn(value);
            if (reference.guid.empty())
                continue;
            // The Properties of a broken shader may be incomplete.
            const passes::ShaderPtr shader = store.shaders().load(shaderPath);
            const std::string name(entry.name);
            if (!shader->property(name) && !hasErrors(shader->diagnostics))
                continue;
            const Result<TextureSource> source =
                resolveTexture(reference, name, shaderPath, *store.guids(projectOf(shaderPath)));
            textures.push_back({name, isFixed, reference, source, locateOffset(text, metaPath, value.keyOffset)});
        }
    }
    return textures;
}

void applyImporterTextures(Material& material, AssetStore& store, Diagnostics& warnings) {
    // Unity leaves a property in one list when it moves to the other, so the attribute says which counts.
    for (const ImporterTexture& texture : readImporterTextures(material.shader, store)) {
        const passes::ShaderPtr shader = store.shaders().load(material.shader);
        const lab::Property* property = shader->property(texture.property);
        if (property && texture.isNonModifiable != isNonModifiable(*property))
            continue;
        material.importerTextures[texture.property] = texture.source.value_or(TextureSource());
        const bool isNeeded = property && (texture.isNonModifiable || !material.values.contains(texture.property));
        if (isNeeded && !texture.source)
            warnings.push_back(
                Diagnostic::warning(texture.source.error().code, texture.location, texture.source.error().message));
    }
}

} // namespace sheen::assets
