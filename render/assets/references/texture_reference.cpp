#include "render/assets/references/texture_reference.h"

#include "render/assets/generate/builtin_textures.h"
#include "render/assets/texture/texture_asset.h"
#include "render/compiler/source/files.h"

namespace sheen::assets {
namespace {

std::optional<TextureSource> standInOf(const AssetReference& reference) {
    for (const BuiltinTexture& texture : builtinTextures()) {
        const bool isSprite = texture.hasSprite && reference.fileId == texture.fileId + 1;
        if (reference.guid == texture.guid && (reference.fileId == texture.fileId || isSprite))
            return TextureSource{Generated{std::string(texture.name)}};
    }
    return std::nullopt;
}

TextureSource textureWithin(const std::string& path, std::int64_t fileId) {
    const bool needsNoId = isMainTextureId(fileId) && isTextureAsset(path);
    return {ImageFile{path, needsNoId ? 0 : fileId}};
}

} // namespace

Result<TextureSource> resolveTexture(const AssetReference& reference, const std::string& property,
                                     const std::string& from, GuidIndex& guids) {
    constexpr std::int64_t renderTextureFileId = 8400000;
    constexpr std::int64_t customRenderTextureFileId = 8600000;
    if (reference.fileId == 0)
        return TextureSource();
    if (reference.fileId == renderTextureFileId || reference.fileId == customRenderTextureFileId)
        return failure(
            code::unavailableAsset, {},
            phrase("the texture of '{}' is a render texture, which has pixels only while a game runs", property));
    if (reference.guid.empty()) {
        if (!storedTextureId({from, reference.fileId}))
            return failure(code::missingAsset, {},
                           phrase("the texture of '{}' is missing from the file that should hold it", property));
        return textureWithin(from, reference.fileId);
    }
    if (reference.isBuiltin()) {
        if (std::optional<TextureSource> standIn = standInOf(reference))
            return std::move(*standIn);
        return failure(code::unavailableAsset, {},
                       phrase("the texture of '{}' is one of Unity's own, which Sheen does not have", property));
    }

    const auto find = [&](AssetKind kind) {
        const std::optional<std::string> path = guids.find(reference.guid, kind, folderOf(from));
        return path && isFile(*path) ? path : std::nullopt;
    };
    if (const std::optional<std::string> path = find(AssetKind::Texture))
        return isTextureAsset(*path) ? textureWithin(*path, reference.fileId) : TextureSource{ImageFile{*path}};
    if (reference.type == AssetReference::Type::Native) {
        for (const AssetKind kind : {AssetKind::Other, AssetKind::Material}) {
            if (const std::optional<std::string> path = find(kind))
                return textureWithin(*path, reference.fileId);
        }
    }
    return failure(code::missingAsset, {},
                   phrase("the texture of '{}', with GUID {}, is not in the project as a readable image", property,
                          reference.guid));
}

std::int64_t textureFileIdOf(glsl::TextureShape shape) {
    constexpr std::int64_t textureArrayFileId = 18700000;
    switch (shape) {
    case glsl::TextureShape::Cube: return cubemapFileId;
    case glsl::TextureShape::Volume: return texture3DFileId;
    case glsl::TextureShape::FlatArray: return textureArrayFileId;
    default: return texture2DFileId;
    }
}

std::optional<AssetReference> builtinTextureReference(const TextureSource& source) {
    for (const BuiltinTexture& texture : builtinTextures()) {
        if (source == TextureSource{Generated{std::string(texture.name)}})
            return AssetReference{texture.fileId, std::string(texture.guid), AssetReference::Type::Builtin};
    }
    return std::nullopt;
}

} // namespace sheen::assets
