#include "render/assets/texture/texture_loader.h"

#include "render/assets/generate/builtin_textures.h"
#include "render/assets/generate/generators.h"
#include "render/assets/generate/ramp.h"
#include "render/assets/texture/image_edits.h"
#include "render/assets/texture/image_file.h"
#include "render/assets/texture/texture_asset.h"
#include "render/assets/texture/texture_meta.h"
#include "render/assets/unity/meta.h"
#include "render/assets/values/cube_convolution.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/overloaded.h"

#include <algorithm>

namespace sheen::assets {
namespace {

using glsl::TextureShape;

/// Pixels as they were read or made, before any setting is applied.
struct RawTexture {
    std::string name;
    std::string path;
    TextureShape shape = TextureShape::Flat; ///< What the layers are.
    std::vector<Image> layers;
    ImportSettings settings;
};

bool hasCubeFaces(TextureShape shape) {
    return shape == TextureShape::Cube || shape == TextureShape::CubeArray;
}

RawTexture rawTextureOf(Texture texture) {
    return {std::move(texture.name),
            "",
            texture.shape,
            std::move(texture.layers),
            {.sampling = texture.sampling, .srgb = texture.srgb}};
}

ImportSettings settingsOfPhoto(const ImportSettings& imported) {
    return {.sampling = imported.sampling,
            .srgb = imported.srgb && !imported.normalMap,
            .decoding = {.turnsUpright = true}};
}

Result<RawTexture> readRawFile(const ImageFile& file, bool isPhoto) {
    if (isTextureAsset(file))
        return readTextureAsset(file).map(rawTextureOf);
    RawTexture raw{.name = fileNameOf(file.path), .path = file.path, .settings = readImportSettings(file.path)};
    if (isPhoto)
        raw.settings = settingsOfPhoto(raw.settings);
    return readImage(file.path, raw.settings.decoding).map([&](Image image) {
        raw.layers.push_back(std::move(image));
        return std::move(raw);
    });
}

Result<RawTexture> decodeRaw(std::string_view bytes, const std::string& path) {
    return decodeImage(bytes, path).map([&](Image image) {
        RawTexture raw{fileNameOf(path), path};
        raw.layers.push_back(std::move(image));
        return raw;
    });
}

Result<RawTexture> readRawFaces(const FaceFiles& files) {
    RawTexture raw{fileNameOf(files.paths.front()), files.paths.front(), TextureShape::Cube};
    if (std::ranges::count(files.paths, "") > 0)
        return failure(code::invalidTextureSource, {}, phrase("not all six faces have an image"));
    for (const std::string& path : files.paths) {
        Result<Image> face = readImage(path);
        if (!face)
            return tl::unexpected(face.error());
        const Image& first = raw.layers.empty() ? *face : raw.layers.front();
        if (face->width != first.width || face->height != first.width || face->format != first.format)
            *face = resizedImage(*face, first.width, first.width, first.format);
        flipRows(*face);
        raw.layers.push_back(std::move(*face));
    }
    return raw;
}

Result<RawTexture> generateRaw(const Generated& generated) {
    if (std::optional<Texture> builtin = builtinTexture(generated.generator))
        return rawTextureOf(std::move(*builtin));
    if (generated.image.empty())
        return generateTexture(generated).map(rawTextureOf);
    return readImage(generated.image).and_then([&](const Image& image) {
        return generateTexture(generated, &image).map(rawTextureOf);
    });
}

Result<RawTexture> readRaw(const TextureSource& source) {
    using Raw = Result<RawTexture>;
    return std::visit(
        Overloaded{[](std::monostate) -> Raw { return rawTextureOf(*defaultTexture("", TextureShape::Flat)); },
                   [&](const ImageFile& file) { return readRawFile(file, source.isPhoto); },
                   [](const FaceFiles& faces) { return readRawFaces(faces); },
                   [](const Generated& generated) { return generateRaw(generated); },
                   [](const Ramp& ramp) -> Raw { return rawTextureOf(rampTexture(ramp)); }},
        source.origin);
}

/// Without settings, a row or column of squares is cut into those, as a colour lookup table is.
std::vector<Image> slicesOf(const Image& image, const ImportSettings& settings) {
    if (settings.sliceColumns > 0 && settings.sliceRows > 0)
        return cutIntoCells(image, std::min(settings.sliceColumns, image.width),
                            std::min(settings.sliceRows, image.height));
    return cutIntoCells(image, image.width % image.height == 0 ? image.width / image.height : 1,
                        image.height % image.width == 0 ? image.height / image.width : 1);
}

Result<std::vector<Image>> layersOfShape(RawTexture& raw, TextureShape shape) {
    const bool wantsSlices = shape == TextureShape::Volume || shape == TextureShape::FlatArray;
    if (raw.shape == TextureShape::CubeArray && shape != raw.shape)
        raw.layers.resize(6);
    if (hasCubeFaces(raw.shape) && hasCubeFaces(shape))
        return std::move(raw.layers);
    if (hasCubeFaces(raw.shape))
        raw.layers = {cubeStrip(raw.layers)};
    else if (raw.shape != TextureShape::Flat && wantsSlices)
        return std::move(raw.layers);
    else if (raw.shape != TextureShape::Flat)
        raw.layers = {joinSideBySide(raw.layers)};

    if (hasCubeFaces(shape))
        return cubeFaces(raw.layers.front(), raw.settings.cubeLayout);
    if (wantsSlices)
        return slicesOf(raw.layers.front(), raw.settings);
    return std::move(raw.layers);
}

} // namespace

ImportSettings overridden(ImportSettings settings, const TextureSource& source) {
    settings.sampling.filter = source.filter.value_or(settings.sampling.filter);
    settings.sampling.wrapU = source.wrap.value_or(settings.sampling.wrapU);
    settings.sampling.wrapV = source.wrap.value_or(settings.sampling.wrapV);
    if (source.wrap)
        settings.sampling.wrapW.reset();
    settings.sampling.mipmaps = source.mipmaps.value_or(settings.sampling.mipmaps);
    settings.srgb = source.srgb.value_or(settings.srgb);
    settings.normalMap = source.normalMap.value_or(settings.normalMap);
    return settings;
}

Result<Texture> loadTexture(const TextureSource& source, TextureShape shape, const std::stop_token& stop,
                            std::optional<std::string_view> embedded) {
    Result<RawTexture> raw = embedded ? decodeRaw(*embedded, std::get<ImageFile>(source.origin).path) : readRaw(source);
    if (!raw)
        return tl::unexpected(raw.error());
    const ImportSettings settings = overridden(raw->settings, source);
    for (Image& layer : raw->layers) {
        if (stop.stop_requested())
            return cancelledJob();
        importPicture(layer, settings);
    }
    Result<std::vector<Image>> layers = layersOfShape(*raw, shape);
    if (!layers)
        return failure(layers.error().code, {raw->path}, layers.error().message);
    for (Image& layer : *layers) {
        if (stop.stop_requested())
            return cancelledJob();
        importLayer(layer, settings);
    }

    const bool srgb = settings.srgb && !settings.normalMap;
    if (settings.diffuseConvolution && shape == TextureShape::Cube)
        layers = irradianceFaces(*layers, srgb ? ByteCoding::Srgb : ByteCoding::Plain);
    Texture texture{std::move(raw->name),         shape, std::move(*layers), srgb, settings.sampling,
                    importedMips(settings, shape)};
    if (hasCubeFaces(shape))
        texture.sampling.wrapU = texture.sampling.wrapV = Wrap::Clamp;
    return texture;
}

std::vector<std::string> filesOf(const TextureSource& source) {
    if (const auto* file = std::get_if<ImageFile>(&source.origin))
        return {file->path, metaPathOf(file->path)};
    if (const auto* faces = std::get_if<FaceFiles>(&source.origin)) {
        std::vector<std::string> chosen(faces->paths.begin(), faces->paths.end());
        std::erase(chosen, "");
        return chosen;
    }
    if (const auto* generated = std::get_if<Generated>(&source.origin); generated && !generated->image.empty())
        return {generated->image};
    return {};
}

} // namespace sheen::assets
