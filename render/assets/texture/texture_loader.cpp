#include "render/assets/texture/texture_loader.h"

#include "render/assets/generate/generators.h"
#include "render/assets/generate/ramp.h"
#include "render/assets/texture/image_edits.h"
#include "render/assets/texture/image_file.h"
#include "render/assets/unity/meta.h"
#include "render/assets/unity/texture_asset.h"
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
    std::vector<Image> layers; ///< One picture, or six faces.
    ImportSettings settings;
};

RawTexture rawTextureOf(Texture texture) {
    ImportSettings settings{.sampling = texture.sampling, .srgb = texture.srgb};
    if (texture.shape == TextureShape::Volume) {
        settings.sliceColumns = static_cast<int>(texture.layers.size());
        settings.sliceRows = 1;
        texture.layers = {joinSideBySide(texture.layers)};
    }
    return {std::move(texture.name), "", std::move(texture.layers), settings};
}

Result<RawTexture> readRawFile(const std::string& path) {
    if (isTextureAsset(path))
        return readTextureAsset(path).map(rawTextureOf);
    return readImage(path).map([&](Image image) {
        RawTexture raw{fileNameOf(path), path, {}, readImportSettings(path)};
        raw.layers.push_back(std::move(image));
        return raw;
    });
}

Result<RawTexture> readRawFaces(const FaceFiles& files) {
    RawTexture raw{fileNameOf(files.paths.front()), files.paths.front()};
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
    if (generated.image.empty())
        return generateTexture(generated).map(rawTextureOf);
    return readImage(generated.image).and_then([&](const Image& image) {
        return generateTexture(generated, &image).map(rawTextureOf);
    });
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
    const bool hasFaces = raw.layers.size() == 6;
    if (shape == TextureShape::Cube || shape == TextureShape::CubeArray) {
        if (hasFaces)
            return std::move(raw.layers);
        return cubeFaces(raw.layers.front(), raw.settings.cubeLayout);
    }
    if (hasFaces)
        raw.layers = {cubeStrip(raw.layers)};
    if (shape == TextureShape::Volume || shape == TextureShape::FlatArray)
        return slicesOf(raw.layers.front(), raw.settings);
    return std::move(raw.layers);
}

} // namespace

ImportSettings overridden(ImportSettings settings, const TextureSource& source) {
    settings.sampling.filter = source.filter.value_or(settings.sampling.filter);
    settings.sampling.wrapU = source.wrap.value_or(settings.sampling.wrapU);
    settings.sampling.wrapV = source.wrap.value_or(settings.sampling.wrapV);
    settings.sampling.mipmaps = source.mipmaps.value_or(settings.sampling.mipmaps);
    settings.srgb = source.srgb.value_or(settings.srgb);
    settings.normalMap = source.normalMap.value_or(settings.normalMap);
    return settings;
}

Result<Texture> loadTexture(const TextureSource& source, TextureShape shape) {
    Result<RawTexture> raw =
        std::visit(Overloaded{[&](std::monostate) -> Result<RawTexture> {
                                  return rawTextureOf(*defaultTexture("", TextureShape::Flat));
                              },
                              [](const ImageFile& file) { return readRawFile(file.path); },
                              [](const FaceFiles& faces) { return readRawFaces(faces); },
                              [](const Generated& generated) { return generateRaw(generated); },
                              [](const Ramp& ramp) -> Result<RawTexture> { return rawTextureOf(rampTexture(ramp)); }},
                   source.origin);
    if (!raw)
        return tl::unexpected(raw.error());

    const ImportSettings settings = overridden(raw->settings, source);
    for (Image& layer : raw->layers)
        applyImportSettings(layer, settings);
    Result<std::vector<Image>> layers = layersOfShape(*raw, shape);
    if (!layers)
        return failure({raw->path}, layers.error().message);

    const bool srgb = settings.srgb && !settings.normalMap;
    Texture texture{std::move(raw->name), shape, std::move(*layers), srgb, settings.sampling};
    if (shape == TextureShape::Cube || shape == TextureShape::CubeArray)
        texture.sampling.wrapU = texture.sampling.wrapV = Wrap::Clamp;
    return texture;
}

std::vector<std::string> filesOf(const TextureSource& source) {
    if (const auto* file = std::get_if<ImageFile>(&source.origin))
        return {file->path, metaPathOf(file->path)};
    if (const auto* faces = std::get_if<FaceFiles>(&source.origin))
        return {faces->paths.begin(), faces->paths.end()};
    if (const auto* generated = std::get_if<Generated>(&source.origin); generated && !generated->image.empty())
        return {generated->image};
    return {};
}

} // namespace sheen::assets
