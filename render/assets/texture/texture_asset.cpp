#include "render/assets/texture/texture_asset.h"

#include "render/assets/base/formats.h"
#include "render/assets/texture/image_decoders.h"
#include "render/assets/texture/stored_pixels.h"
#include "render/assets/texture/texture_meta.h"
#include "render/assets/unity/unity_file.h"
#include "render/compiler/source/files.h"

#include <algorithm>

namespace sheen::assets {
namespace {

struct StoredTextureClass {
    int id;
    std::string_view name;
    glsl::TextureShape shape;
};

constexpr StoredTextureClass storedTextureClasses[] = {{28, "Texture2D", glsl::TextureShape::Flat},
                                                       {89, "Cubemap", glsl::TextureShape::Cube},
                                                       {117, "Texture3D", glsl::TextureShape::Volume},
                                                       {187, "Texture2DArray", glsl::TextureShape::FlatArray},
                                                       {188, "CubemapArray", glsl::TextureShape::CubeArray}};

/// Calls `use` with the file and the texture in it.
template <class Use>
auto withTextureObject(const ImageFile& file, Use use) {
    using Outcome = std::invoke_result_t<Use, const UnityFile&, const UnityFile::Object&>;
    std::vector<int> classIds;
    for (const StoredTextureClass& kind : storedTextureClasses)
        classIds.push_back(kind.id);
    return readBytes(file.path, 512 << 20).and_then([&](const std::string& bytes) {
        return UnityFile::open(bytes, file.path).and_then([&](const UnityFile& asset) -> Outcome {
            if (const UnityFile::Object* object = asset.find(file.fileId, classIds))
                return use(asset, *object);
            return failure(code::emptyAsset, {file.path},
                           file.fileId == 0 ? phrase("the file holds no texture")
                                            : phrase("the file holds no texture with fileID {}", file.fileId));
        });
    });
}

struct StoredFormat {
    const UnityTextureFormat* layout;
    std::int64_t id;
    bool srgb;
};

StoredFormat storedFormatOf(const UnityNode& object) {
    using Packing = UnityTextureFormat::Packing;
    const UnityNode& format = object["m_Format"];
    const UnityNode& colorSpace = object["m_ColorSpace"];
    // Unity 2019 moved the colour space ahead of m_Format, and made that a GraphicsFormat.
    if (format.exists() && colorSpace.exists() && &colorSpace < &format) {
        const UnityTextureFormat* layout = findGraphicsFormat(format.integer(0));
        return {layout, format.integer(0), layout && layout->srgbGraphicsId == format.integer(0)};
    }
    const std::int64_t id = object["m_TextureFormat"].integer(format.integer(0));
    const UnityTextureFormat* layout = findTextureFormat(id);
    // No graphics card decodes the other formats as sRGB.
    const bool canBeSrgb =
        layout && layout->channels.size() >= 3 && !layout->holdsHdr() && layout->packing != Packing::Shorts;
    return {layout, id, canBeSrgb && colorSpace.integer(object.key == "Texture3D" ? 0 : 1) == 1};
}

std::int64_t storedLayersOf(const UnityNode& object, glsl::TextureShape shape) {
    switch (shape) {
    case glsl::TextureShape::Flat: return 1;
    case glsl::TextureShape::Cube: return 6;
    case glsl::TextureShape::CubeArray:
        return 6 * std::clamp<std::int64_t>(object["m_CubemapCount"].integer(0), 0, limits::imageSide);
    default: return object["m_Depth"].integer(0);
    }
}

/// Errors have no location.
Result<Texture> textureOfObject(const UnityNode& object) {
    using glsl::TextureShape;
    const auto kind = std::ranges::find(storedTextureClasses, object.key, &StoredTextureClass::name);
    const TextureShape shape = kind == std::end(storedTextureClasses) ? TextureShape::Flat : kind->shape;
    const std::int64_t width = object["m_Width"].integer(0);
    const std::int64_t height = shape == TextureShape::CubeArray ? width : object["m_Height"].integer(0);
    const std::int64_t layers = storedLayersOf(object, shape);
    if (const Result<void> size = checkImageSize(width, height); !size)
        return tl::unexpected(size.error());
    if (const Result<void> size = checkImageSize(width, layers); !size)
        return tl::unexpected(size.error());
    const StoredFormat format = storedFormatOf(object);
    if (!format.layout || format.layout->packing == UnityTextureFormat::Packing::Crunched)
        return failure(code::unsupportedFormat, {}, phrase("Unity's texture format {} cannot be read", format.id));
    const std::string_view pixels = object["image data"].text;
    if (pixels.empty() && !object["m_StreamData"]["path"].text.empty())
        return failure(
            code::unsupportedFormat, {},
            phrase("the pixels were left behind in '{}', a file of a built game", object["m_StreamData"]["path"].text));

    // Each face or array slice is followed by its own smaller mip levels, while a volume's come after its last slice.
    const std::size_t layerBytes = storedImageBytes(*format.layout, width, height);
    const std::size_t stride = shape == TextureShape::Volume ? layerBytes : pixels.size() / layers;
    if (pixels.size() / layers < layerBytes || (shape == TextureShape::Cube && width != height) ||
        static_cast<std::int64_t>(stride) < object["m_CompleteImageSize"].integer(0))
        return truncatedImage();
    Texture texture{.shape = shape, .srgb = format.srgb, .sampling = samplingOf(object["m_TextureSettings"])};
    for (std::int64_t layer = 0; layer < layers; ++layer)
        texture.layers.push_back(readStoredImage(pixels.substr(layer * stride, stride), *format.layout,
                                                 static_cast<int>(width), static_cast<int>(height)));
    texture.sampling.mipmaps = object["m_MipMap"].integer(0) != 0 || object["m_MipCount"].integer(1) > 1;
    return texture;
}

} // namespace

bool isTextureAsset(const ImageFile& file) {
    const Format format = formatOf(file.path);
    return file.fileId != 0 || format == Format::Cubemap || format == Format::NativeAsset || format == Format::Mat;
}

Result<Texture> readTextureAsset(const ImageFile& file) {
    return withTextureObject(file,
                             [](const UnityFile& asset, const UnityFile::Object& object) { return asset.read(object); })
        .and_then([&](const UnityNode& object) {
            Result<Texture> texture = textureOfObject(object);
            if (texture)
                texture->name = fileNameOf(file.path);
            else
                texture.error().location = {file.path};
            return texture;
        });
}

Result<std::int64_t> storedTextureId(const ImageFile& file) {
    return withTextureObject(
        file, [](const UnityFile&, const UnityFile::Object& object) { return Result<std::int64_t>(object.fileId); });
}

bool isMainTextureId(std::int64_t fileId) {
    return std::ranges::any_of(storedTextureClasses,
                               [&](const StoredTextureClass& kind) { return fileId == mainObjectId(kind.id); });
}

} // namespace sheen::assets
