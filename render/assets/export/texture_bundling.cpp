#include "render/assets/export/texture_bundling.h"

#include "render/assets/base/file_tree.h"
#include "render/assets/generate/generators.h"
#include "render/assets/output/output_check.h"
#include "render/assets/references/texture_reference.h"
#include "render/assets/texture/image_edits.h"
#include "render/assets/texture/image_file.h"
#include "render/assets/texture/texture_asset.h"
#include "render/assets/texture/texture_loader.h"
#include "render/assets/texture/texture_meta.h"
#include "render/assets/unity/meta.h"
#include "render/compiler/source/files.h"

namespace sheen::assets {
namespace {

using glsl::TextureShape;

ImportSettings settingsOfPixels(const Texture& texture) {
    ImportSettings settings{.sampling = texture.sampling, .srgb = texture.srgb, .shape = texture.shape};
    if (texture.shape == TextureShape::Volume || texture.shape == TextureShape::FlatArray) {
        settings.sliceColumns = static_cast<int>(texture.layers.size());
        settings.sliceRows = 1;
    }
    return settings;
}

AssetReference addTexture(Bundle::Item item, const ImportSettings& settings, Bundle& bundle) {
    item.makeMeta = [&](const std::string& guid) { return textureMeta(guid, settings); };
    const Bundle::File& file = bundle.add(std::move(item));
    if (!file.meta) {
        const ImportSettings kept = readImportSettings(file.path);
        if (kept.sampling != settings.sampling || kept.normalMap != settings.normalMap ||
            kept.shape != settings.shape || (!kept.normalMap && kept.srgb != settings.srgb))
            bundle.warn(
                code::fileKept, {metaPathOf(file.path)},
                phrase("the file was kept, although its import settings differ; delete it to have it written anew"));
    }
    return {textureFileIdOf(settings.shape), file.guid, AssetReference::Type::Imported};
}

Result<AssetReference> addPixels(const Texture& texture, const ImportSettings& settings, const std::string& stem,
                                 const std::string& identity, Bundle& bundle) {
    const std::string path = resolvePath(bundle.folder(), portableFileName(stem).append(losslessExtensionOf(texture)));
    return encodeImage(flattenedImage(texture), path).map([&](std::string bytes) {
        return addTexture({identity, path, std::move(bytes)}, settings, bundle);
    });
}

std::int64_t fileIdWithin(const ImageFile& file, TextureShape shape) {
    return file.fileId != 0 ? file.fileId : storedTextureId(file).value_or(textureFileIdOf(shape));
}

/// A texture that shares its file with other objects, as a font's atlas does. A copy of the file would bring those
/// along, so its pixels travel instead, unless it can stay where it is or cannot be read.
std::optional<AssetReference> referToInnerTexture(const ImageFile& file, TextureShape shape, Bundle& bundle) {
    const std::optional<std::string> guid = guidOf(file.path);
    if (!guid || assetKindOf(file.path) == AssetKind::Model)
        return std::nullopt;
    if (formatOf(file.path) == Format::Mat || !bundle.reaches(file.path)) {
        const Result<TexturePtr> texture = bundle.texture({file}, shape);
        if (texture)
            return std::nullopt;
        bundle.warn(code::notExported, {file.path},
                    phrase("the texture is referred to but not copied: {}", texture.error().message));
    }
    return AssetReference{fileIdWithin(file, shape), *guid, AssetReference::Type::Native};
}

/// The file as it is, under its own GUID.
Result<AssetReference> addTextureFile(const std::string& path, const ImportSettings& settings, Bundle& bundle) {
    const bool isNative = isTextureAsset(path);
    const std::int64_t fileId = isNative ? fileIdWithin({path}, settings.shape) : textureFileIdOf(settings.shape);
    const auto makeMeta = [&](const std::string& guid) {
        return isNative ? nativeMeta(guid, fileId) : textureMeta(guid, settings);
    };
    const auto referenceTo = [&](const Bundle::File& file) {
        return AssetReference{fileId, file.guid,
                              isNative ? AssetReference::Type::Native : AssetReference::Type::Imported};
    };
    if (const Bundle::File* known = bundle.find(path))
        return referenceTo(*known);
    if (bundle.reaches(path))
        return referenceTo(bundle.refer(path, makeMeta));
    return readBytes(path).map([&](std::string bytes) {
        Bundle::Item item{path, bundle.placeOfCopy(path, resolvePath(bundle.folder(), fileNameOf(path))),
                          std::move(bytes), makeMeta};
        return isNative ? referenceTo(bundle.add(std::move(item))) : addTexture(std::move(item), settings, bundle);
    });
}

} // namespace

Result<AssetReference> bundleTexture(const TextureSource& source, TextureShape shape, const std::string& stem,
                                     const std::string& identity, Bundle& bundle) {
    if (const auto builtin = builtinTextureReference(source); builtin && shape == TextureShape::Flat)
        return *builtin;
    if (shape == TextureShape::CubeArray)
        shape = TextureShape::Cube;
    const auto* file = std::get_if<ImageFile>(&source.origin);
    const ImportSettings own = file ? readImportSettings(file->path) : ImportSettings();
    ImportSettings wanted = overridden(own, source);
    wanted.shape = shape;
    if (const auto* generated = std::get_if<Generated>(&source.origin))
        wanted.normalMap = source.normalMap.value_or(isNormalMap(*generated));
    if (file && isTextureAsset(*file)) {
        if (source == TextureSource{source.origin}) {
            if (file->fileId == 0 && formatOf(file->path) != Format::Mat && isMainTextureId(fileIdWithin(*file, shape)))
                return addTextureFile(file->path, wanted, bundle);
            if (const std::optional<AssetReference> reference = referToInnerTexture(*file, shape, bundle))
                return *reference;
        }
    } else if (file && (shape == own.shape || shape == TextureShape::Flat || shape == TextureShape::Cube)) {
        if (wanted == own)
            return addTextureFile(file->path, wanted, bundle);
        return readBytes(file->path).map([&](std::string bytes) {
            const std::string name = portableFileName(stem + '.' + extensionOf(file->path));
            return addTexture({identity, resolvePath(bundle.folder(), name), std::move(bytes)}, wanted, bundle);
        });
    }
    // The importer packs a normal map itself.
    TextureSource unpacked = source;
    unpacked.normalMap = false;
    return bundle.texture(unpacked, shape).and_then([&](const TexturePtr& texture) {
        ImportSettings settings = settingsOfPixels(*texture);
        settings.normalMap = wanted.normalMap;
        return addPixels(*texture, settings, stem, identity, bundle);
    });
}

Result<AssetReference> bundleTextureFile(const std::string& path, Bundle& bundle) {
    return addTextureFile(path, readImportSettings(path), bundle);
}

Result<AssetReference> bundlePixels(const Texture& texture, const std::string& stem, const std::string& identity,
                                    Bundle& bundle) {
    return addPixels(texture, settingsOfPixels(texture), stem, identity, bundle);
}

Image flattenedImage(const Texture& texture) {
    const bool isCube = texture.shape == TextureShape::Cube || texture.shape == TextureShape::CubeArray;
    return isCube ? cubeStrip(texture.layers) : joinSideBySide(texture.layers);
}

std::string_view losslessExtensionOf(const Texture& texture) {
    return texture.layers.front().format == PixelFormat::Rgba32F ? ".exr" : ".png";
}

Result<void> saveTexture(const Texture& texture, const std::string& path, const InputFiles& inputs) {
    const std::string file = absolutePath(path);
    const bool hasMeta = isFile(metaPathOf(file));
    std::vector<Output> outputs = {{file}};
    if (!hasMeta)
        outputs.push_back({metaPathOf(file)});
    return checkOutputs(outputs, inputs)
        .and_then([&] { return writeImage(flattenedImage(texture), file); })
        .and_then([&]() -> Result<void> {
            if (hasMeta)
                return {};
            return writeAtomically(metaPathOf(file), textureMeta(derivedGuid(file), settingsOfPixels(texture)));
        });
}

} // namespace sheen::assets
