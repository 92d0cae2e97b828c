#include "render/assets/texture/image_decoders.h"

#include <tinyexr.h>

#include <array>
#include <cstdlib>
#include <memory>

namespace sheen::assets {
namespace {

struct FreeMemory {
    void operator()(void* memory) const { std::free(memory); }
};

/// Takes over the library's message.
std::string exrMessage(const char* message) {
    std::string text = message ? message : "";
    FreeEXRErrorMessage(message);
    return text.substr(0, text.find('\n'));
}

Result<void> checkExrSize(const unsigned char* data, std::size_t size) {
    EXRVersion version;
    if (ParseEXRVersionFromMemory(&version, data, size) != TINYEXR_SUCCESS)
        return truncatedImage();
    EXRHeader header;
    InitEXRHeader(&header);
    const bool parsed = ParseEXRHeaderFromMemory(&header, &version, data, size, nullptr) == TINYEXR_SUCCESS;
    const EXRBox2i window = header.data_window;
    FreeEXRHeader(&header);
    if (!parsed)
        return truncatedImage();
    return checkImageSize(std::int64_t{window.max_x} - window.min_x + 1, std::int64_t{window.max_y} - window.min_y + 1);
}

} // namespace

Result<Image> decodeExr(std::string_view bytes) {
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    if (const Result<void> size = checkExrSize(data, bytes.size()); !size)
        return tl::unexpected(size.error());
    float* pixels = nullptr;
    int width = 0, height = 0;
    const char* message = nullptr;
    if (LoadEXRFromMemory(&pixels, &width, &height, data, bytes.size(), &message) != TINYEXR_SUCCESS)
        return failure({}, phrase("cannot read the image: {}", exrMessage(message)));
    const std::unique_ptr<float, FreeMemory> owner(pixels);
    return imageFromTopDown(pixels, width, height, PixelFormat::Rgba32F);
}

Result<std::string> encodeExr(const Image& image) {
    // The format wants its channels in alphabetical order.
    constexpr std::string_view names = "ABGR";
    std::array<std::vector<float>, 4> planes;
    for (int y = image.height; y-- > 0;) {
        for (int x = 0; x < image.width; ++x) {
            const glm::vec4 color = image.pixel(x, y);
            for (int plane = 0; plane < 4; ++plane)
                planes[plane].push_back(color[3 - plane]);
        }
    }
    std::array<unsigned char*, 4> planePointers{};
    std::array<EXRChannelInfo, 4> channels{};
    std::array<int, 4> types{};
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        planePointers[plane] = reinterpret_cast<unsigned char*>(planes[plane].data());
        channels[plane].name[0] = names[plane];
        types[plane] = TINYEXR_PIXELTYPE_FLOAT;
    }

    EXRHeader header;
    InitEXRHeader(&header);
    header.num_channels = 4;
    header.channels = channels.data();
    header.pixel_types = header.requested_pixel_types = types.data();
    header.compression_type = TINYEXR_COMPRESSIONTYPE_ZIP;
    EXRImage exr;
    InitEXRImage(&exr);
    exr.num_channels = 4;
    exr.images = planePointers.data();
    exr.width = image.width;
    exr.height = image.height;

    unsigned char* memory = nullptr;
    const char* message = nullptr;
    const std::size_t size = SaveEXRImageToMemory(&exr, &header, &memory, &message);
    if (size == 0)
        return failure({}, phrase("cannot encode the image: {}", exrMessage(message)), Fault::Machine);
    const std::unique_ptr<unsigned char, FreeMemory> owner(memory);
    return std::string(reinterpret_cast<const char*>(memory), size);
}

} // namespace sheen::assets
