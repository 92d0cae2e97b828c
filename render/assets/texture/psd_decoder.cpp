#include "render/assets/base/byte_reader.h"
#include "render/assets/texture/image_decoders.h"
#include "render/assets/values/pixel_rows.h"

#include <glm/vec3.hpp>

#include <algorithm>
#include <cstring>
#include <string>

// stb_image takes any fourth channel for transparency and divides the colours by it. That ruins the many game
// textures which keep gloss or height there, so the flattened picture is read here.
namespace sheen::assets {
namespace {

constexpr int psdGreyMode = 1;
constexpr int psdRgbMode = 3;

std::string unpackPsdBits(ByteReader& reader, std::size_t size) {
    std::string plane;
    while (plane.size() < size) {
        const int code = reader.u8();
        if (code < 128)
            plane += reader.take(code + 1);
        else if (code > 128)
            plane.append(257 - code, reader.take(1).front());
    }
    return plane;
}

/// A negative count of layers says that the first extra channel is their combined transparency.
bool psdHasTransparency(std::string_view layerSection) {
    ByteReader reader(layerSection, ByteReader::Order::Big);
    return reader.remaining() >= 6 && reader.u32() > 0 && reader.u16() >= 0x8000;
}

/// Some programs other than Photoshop store straight colours, which can be darker than any blend with white.
bool hasWhiteMatte(const Image& image) {
    constexpr float slack = 0.05f;
    std::vector<glm::vec4> row(image.width);
    for (int y = 0; y < image.height; ++y) {
        loadRow(image, y, row);
        for (const glm::vec4& color : row) {
            if (color.a > 0 && std::min({color.r, color.g, color.b}) < 1 - color.a - slack)
                return false;
        }
    }
    return true;
}

void removeWhiteMatte(Image& image) {
    changePixels(image, [](glm::vec4 color) {
        return color.a > 0 ? glm::vec4((glm::vec3(color) - (1 - color.a)) / color.a, color.a) : color;
    });
}

template <class Channel>
void interleavePsdPlanes(Image& image, const std::vector<std::string>& planes, std::size_t colors) {
    const std::size_t planeOf[] = {0, colors == 3 ? 1u : 0u, colors == 3 ? 2u : 0u, colors};
    std::byte* out = image.bytes.data();
    for (int y = image.height; y-- > 0;) {
        for (int x = 0; x < image.width; ++x) {
            const std::size_t offset = (static_cast<std::size_t>(y) * image.width + x) * sizeof(Channel);
            for (const std::size_t plane : planeOf) {
                auto value = static_cast<Channel>(0xFFFF);
                for (std::size_t byte = 0; plane < planes.size() && byte < sizeof value; ++byte)
                    value = static_cast<Channel>(value << 8 | static_cast<std::uint8_t>(planes[plane][offset + byte]));
                std::memcpy(out, &value, sizeof value);
                out += sizeof value;
            }
        }
    }
}

} // namespace

Result<Image> decodePsd(std::string_view bytes, const DecodeOptions& options) {
    ByteReader reader(bytes, ByteReader::Order::Big);
    reader.take(4);
    const int version = reader.u16();
    reader.take(6);
    const std::size_t channels = reader.u16();
    const std::uint32_t height = reader.u32();
    const std::uint32_t width = reader.u32();
    const int depth = reader.u16();
    const int mode = reader.u16();
    if (const Result<void> size = checkImageSize(width, height); !size)
        return tl::unexpected(size.error());
    reader.take(reader.u32());
    reader.take(reader.u32());
    const bool transparent = psdHasTransparency(reader.take(reader.u32()));
    const int compression = reader.u16();
    const std::size_t colors = mode == psdRgbMode ? 3 : 1;
    if (version != 1 || (mode != psdRgbMode && mode != psdGreyMode) || (depth != 8 && depth != 16) || compression > 1 ||
        channels < colors)
        return failure(code::unsupportedFormat, {},
                       phrase("a PSD file must be RGB or greyscale, with 8 or 16 bits a channel"));

    if (compression == 1)
        reader.take(std::uint64_t{2} * height * channels);
    const std::size_t planeBytes = std::size_t{width} * height * (depth / 8);
    std::vector<std::string> planes(std::min(channels, colors + 1));
    for (std::string& plane : planes)
        plane = compression == 1 ? unpackPsdBits(reader, planeBytes) : std::string(reader.take(planeBytes));

    Image image = Image::blank(static_cast<int>(width), static_cast<int>(height),
                               depth == 8 ? PixelFormat::Rgba8 : PixelFormat::Rgba16);
    if (depth == 8)
        interleavePsdPlanes<std::uint8_t>(image, planes, colors);
    else
        interleavePsdPlanes<std::uint16_t>(image, planes, colors);
    if (transparent && options.removesPsdMatte && hasWhiteMatte(image))
        removeWhiteMatte(image);
    return image;
}

} // namespace sheen::assets
