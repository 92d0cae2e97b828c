#include "render/assets/unity/texture_asset.h"

#include "render/assets/byte_reader.h"
#include "render/assets/texture/image_decoders.h"
#include "render/assets/unity/meta.h"
#include "render/assets/unity/node.h"
#include "render/compiler/source/files.h"

#include <glm/common.hpp>
#include <glm/gtc/packing.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <map>

namespace sheen::assets {
namespace {

constexpr int texture2DClassId = 28;
constexpr int cubemapClassId = 89;
constexpr int texture3DClassId = 117;

/// One of Unity's TextureFormat values.
struct StoredPixelFormat {
    int id;
    std::string_view channels; ///< In the order of storage; empty for a compressed format.
    int bytes;                 ///< Of one channel, or of one compressed block.
};

constexpr StoredPixelFormat storedPixelFormats[] = {{1, "a", 1},     {3, "rgb", 1},   {4, "rgba", 1},  {5, "argb", 1},
                                                    {14, "bgra", 1}, {17, "rgba", 2}, {20, "rgba", 4}, {63, "r", 1},
                                                    {10, "", 8},     {12, "", 16}};

glm::vec4 readStoredPixel(ByteReader& reader, const StoredPixelFormat& format) {
    glm::vec4 color(0, 0, 0, 1);
    for (const char channel : format.channels) {
        color[static_cast<int>(std::string_view("rgba").find(channel))] =
            format.bytes == 1   ? static_cast<float>(reader.u8()) / 255
            : format.bytes == 2 ? glm::unpackHalf1x16(reader.u16())
                                : std::bit_cast<float>(reader.u32());
    }
    return color;
}

std::array<float, 16> readDxt5Alpha(ByteReader& reader) {
    const float first = reader.u8();
    const float second = reader.u8();
    std::array<float, 8> palette = {first, second, 0, 0, 0, 0, 0, 255};
    const int steps = first > second ? 7 : 5;
    for (int step = 1; step < steps; ++step)
        palette[step + 1] = glm::mix(first, second, static_cast<float>(step) / static_cast<float>(steps));
    const std::uint64_t choices = reader.number(6);
    std::array<float, 16> alpha{};
    for (int texel = 0; texel < 16; ++texel)
        alpha[texel] = palette[choices >> 3 * texel & 7] / 255;
    return alpha;
}

void readDxtBlock(ByteReader& reader, bool hasAlpha, Image& image, int left, int bottom) {
    const std::array<float, 16> alpha = hasAlpha ? readDxt5Alpha(reader) : std::array<float, 16>();
    const auto expand = [](int bits) {
        return glm::vec3(bits >> 11, bits >> 5 & 63, bits & 31) / glm::vec3(31, 63, 31);
    };
    const int first = reader.u16();
    const int second = reader.u16();
    const glm::vec3 a = expand(first), b = expand(second);
    const bool thirds = hasAlpha || first > second;
    const glm::vec3 palette[] = {a, b, glm::mix(a, b, thirds ? 1 / 3.0f : 0.5f),
                                 thirds ? glm::mix(a, b, 2 / 3.0f) : glm::vec3(0)};
    const std::uint32_t choices = reader.u32();
    for (int texel = 0; texel < 16; ++texel) {
        const int x = left + texel % 4, y = bottom + texel / 4;
        if (x < image.width && y < image.height)
            image.setPixel(x, y, {palette[choices >> 2 * texel & 3], hasAlpha ? alpha[texel] : 1});
    }
}

std::size_t storedImageBytes(const StoredPixelFormat& format, std::size_t width, std::size_t height) {
    if (format.channels.empty())
        return (width + 3) / 4 * ((height + 3) / 4) * format.bytes;
    return width * height * format.channels.size() * format.bytes;
}

Image readStoredImage(std::string_view bytes, const StoredPixelFormat& format, int width, int height) {
    const bool compressed = format.channels.empty();
    Image image =
        Image::blank(width, height, compressed || format.bytes == 1 ? PixelFormat::Rgba8 : PixelFormat::Rgba32F);
    ByteReader reader(bytes, ByteReader::Order::Little);
    const int step = compressed ? 4 : 1;
    for (int y = 0; y < height; y += step) {
        for (int x = 0; x < width; x += step) {
            if (compressed)
                readDxtBlock(reader, format.bytes == 16, image, x, y);
            else
                image.setPixel(x, y, readStoredPixel(reader, format));
        }
    }
    return image;
}

/// A 3D texture with a colour space, as Unity 2019 and later write it, numbers its format as a GraphicsFormat.
std::int64_t textureFormatOf(const UnityNode& object) {
    if (object.key != "Texture3D")
        return object["m_TextureFormat"].integer(0);
    const std::int64_t id = object["m_Format"].integer(0);
    if (!object["m_ColorSpace"].exists())
        return id;
    static const std::map<std::int64_t, std::int64_t> sameLayout = {{4, 4}, {5, 63}, {8, 4}, {48, 17}, {52, 20}};
    return sameLayout.contains(id) ? sameLayout.at(id) : -id;
}

Result<Texture> textureOfObject(const UnityNode& object, const std::string& path) {
    if (!object.exists())
        return failure({path}, phrase("the file holds no texture"));
    const std::int64_t width = object["m_Width"].integer(0);
    const std::int64_t height = object["m_Height"].integer(0);
    const bool isCube = object.key == "Cubemap";
    const bool isVolume = object.key == "Texture3D";
    const std::int64_t depth = isVolume ? object["m_Depth"].integer(0) : 1;
    if (const Result<void> size = checkImageSize(width, height); !size)
        return failure({path}, size.error().message);
    if (const Result<void> size = checkImageSize(width, depth); !size)
        return failure({path}, size.error().message);
    const std::int64_t formatId = textureFormatOf(object);
    const auto format = std::ranges::find(storedPixelFormats, formatId, &StoredPixelFormat::id);
    if (format == std::end(storedPixelFormats))
        return failure({path}, phrase("Unity's texture format {} cannot be read", std::abs(formatId)));

    // Each face is followed by its own smaller mip levels, while a volume's come after its last slice.
    const std::string_view pixels = object["image data"].text;
    const std::size_t layers = isCube ? 6 : depth;
    const std::size_t layerBytes = storedImageBytes(*format, width, height);
    const std::size_t stride = isVolume ? layerBytes : pixels.size() / layers;
    if (pixels.size() / layers < layerBytes || (isCube && width != height) ||
        static_cast<std::int64_t>(stride) < object["m_CompleteImageSize"].integer(0))
        return failure({path}, truncatedImage().value().message);
    Texture texture{fileNameOf(path), isCube     ? glsl::TextureShape::Cube
                                      : isVolume ? glsl::TextureShape::Volume
                                                 : glsl::TextureShape::Flat};
    for (std::size_t layer = 0; layer < layers; ++layer)
        texture.layers.push_back(readStoredImage(pixels.substr(layer * stride, stride), *format,
                                                 static_cast<int>(width), static_cast<int>(height)));
    texture.srgb = object["m_ColorSpace"].integer(isVolume ? 0 : 1) == 1;
    const UnityNode& sampling = object["m_TextureSettings"];
    texture.sampling = samplingOf(sampling["m_FilterMode"], sampling["m_WrapMode"], sampling["m_WrapU"],
                                  sampling["m_WrapV"], sampling["m_Aniso"]);
    texture.sampling.mipmaps = object["m_MipMap"].integer(0) != 0 || object["m_MipCount"].integer(1) > 1;
    return texture;
}

} // namespace

bool isTextureAsset(const std::string& path) {
    const std::string extension = extensionOf(path);
    return extension == "cubemap" || extension == "texture2d" || extension == "asset" || extension == "mat";
}

Result<Texture> readTextureAsset(const std::string& path) {
    return readBytes(path, 512 << 20)
        .and_then([&](const std::string& bytes) {
            return parseUnityObject(bytes, path, {cubemapClassId, texture2DClassId, texture3DClassId});
        })
        .and_then([&](const UnityNode& object) { return textureOfObject(object, path); });
}

} // namespace sheen::assets
