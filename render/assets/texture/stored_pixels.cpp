#include "render/assets/texture/stored_pixels.h"

#include "render/assets/base/byte_reader.h"
#include "render/assets/texture/block_decoders.h"
#include "render/assets/values/pixel_rows.h"

#include <glm/gtc/packing.hpp>

#include <bit>

namespace sheen::assets {
namespace {

using BlockDecoder = BlockTexels (*)(std::string_view);

/// Null for a format that is not in blocks.
BlockDecoder blockDecoderOf(const UnityTextureFormat& format) {
    using Packing = UnityTextureFormat::Packing;
    switch (format.packing) {
    case Packing::Bc1: return decodeBc1;
    case Packing::Bc3: return decodeBc3;
    case Packing::Bc4: return decodeBc4;
    case Packing::Bc5: return decodeBc5;
    case Packing::Bc6h: return decodeBc6h;
    case Packing::Bc7: return decodeBc7;
    default: return nullptr;
    }
}

/// Of one pixel, or of one block.
std::size_t storedUnitBytes(const UnityTextureFormat& format) {
    using Packing = UnityTextureFormat::Packing;
    switch (format.packing) {
    case Packing::Bytes: return format.channels.size();
    case Packing::Shorts:
    case Packing::Halves: return 2 * format.channels.size();
    case Packing::Floats: return 4 * format.channels.size();
    case Packing::Nibbles:
    case Packing::Bits565: return 2;
    case Packing::SharedExponent: return 4;
    case Packing::Bc1:
    case Packing::Bc4: return 8;
    default: return 16;
    }
}

/// In the order of storage.
glm::vec4 readStoredChannels(ByteReader& reader, const UnityTextureFormat& format) {
    using Packing = UnityTextureFormat::Packing;
    if (format.packing == Packing::SharedExponent)
        return {glm::unpackF3x9_E1x5(reader.u32()), 1};
    if (format.packing == Packing::Nibbles || format.packing == Packing::Bits565) {
        const int bits = reader.u16();
        return format.packing == Packing::Nibbles
                   ? glm::vec4(bits >> 12, bits >> 8 & 15, bits >> 4 & 15, bits & 15) / 15.0f
                   : glm::vec4(bits >> 11, bits >> 5 & 63, bits & 31, 1) / glm::vec4(31, 63, 31, 1);
    }
    glm::vec4 values(0);
    for (int index = 0; index < std::ssize(format.channels); ++index) {
        values[index] = format.packing == Packing::Bytes    ? static_cast<float>(reader.u8()) / 255
                        : format.packing == Packing::Shorts ? static_cast<float>(reader.u16()) / 65535
                        : format.packing == Packing::Halves ? glm::unpackHalf1x16(reader.u16())
                                                            : std::bit_cast<float>(reader.u32());
    }
    return values;
}

void readStoredRow(ByteReader reader, const UnityTextureFormat& format, Image& image, int y) {
    std::vector<int> channels;
    for (const char name : format.channels)
        channels.push_back(static_cast<int>(std::string_view("rgba").find(name)));
    std::vector<glm::vec4> row(image.width, glm::vec4(0, 0, 0, 1));
    for (glm::vec4& pixel : row) {
        const glm::vec4 values = readStoredChannels(reader, format);
        for (int index = 0; index < std::ssize(channels); ++index)
            pixel[channels[index]] = values[index];
    }
    storeRow(image, y, row);
}

void readStoredBlocks(ByteReader reader, const UnityTextureFormat& format, Image& image, int bottom) {
    for (int left = 0; left < image.width; left += 4) {
        const BlockTexels texels = blockDecoderOf(format)(reader.take(storedUnitBytes(format)));
        for (int texel = 0; texel < 16; ++texel) {
            const int x = left + texel % 4, y = bottom + texel / 4;
            if (x < image.width && y < image.height)
                image.setPixel(x, y, texels[texel]);
        }
    }
}

} // namespace

std::size_t storedImageBytes(const UnityTextureFormat& format, std::size_t width, std::size_t height) {
    return storedUnitBytes(format) * (blockDecoderOf(format) ? (width + 3) / 4 * ((height + 3) / 4) : width * height);
}

Image readStoredImage(std::string_view bytes, const UnityTextureFormat& format, int width, int height) {
    Image image = Image::blank(width, height,
                               format.holdsHdr()                                       ? PixelFormat::Rgba32F
                               : format.packing == UnityTextureFormat::Packing::Shorts ? PixelFormat::Rgba16
                                                                                       : PixelFormat::Rgba8);
    const bool inBlocks = blockDecoderOf(format) != nullptr;
    const std::size_t rowBytes = storedImageBytes(format, width, 1);
    forEachRow(inBlocks ? (height + 3) / 4 : height, std::int64_t{width} * height, [&](int row) {
        const ByteReader reader(bytes.substr(row * rowBytes), ByteReader::Order::Little);
        if (inBlocks)
            readStoredBlocks(reader, format, image, 4 * row);
        else
            readStoredRow(reader, format, image, row);
    });
    return image;
}

} // namespace sheen::assets
