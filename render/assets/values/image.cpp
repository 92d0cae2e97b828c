#include "render/assets/values/image.h"

#include <glm/common.hpp>

#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>

namespace sheen::assets {
namespace {

template <class Channel>
glm::vec4 loadChannels(const Image& image, int x, int y) {
    Channel channels[4];
    std::memcpy(channels, image.bytes.data() + (static_cast<std::size_t>(y) * image.width + x) * sizeof channels,
                sizeof channels);
    const glm::vec4 color(channels[0], channels[1], channels[2], channels[3]);
    if constexpr (std::is_integral_v<Channel>)
        return color / static_cast<float>(std::numeric_limits<Channel>::max());
    else
        return color;
}

template <class Channel>
void storeChannels(Image& image, int x, int y, glm::vec4 color) {
    Channel channels[4];
    for (int channel = 0; channel < 4; ++channel) {
        float value = color[channel];
        // Written so that a NaN becomes 0.
        if constexpr (std::is_integral_v<Channel>)
            value = (value > 0 ? glm::min(value, 1.0f) : 0) * std::numeric_limits<Channel>::max() + 0.5f;
        channels[channel] = static_cast<Channel>(value);
    }
    std::memcpy(image.bytes.data() + (static_cast<std::size_t>(y) * image.width + x) * sizeof channels, channels,
                sizeof channels);
}

} // namespace

Image Image::blank(int width, int height, PixelFormat format) {
    const std::size_t pixelBytes = format == PixelFormat::Rgba8 ? 4 : format == PixelFormat::Rgba16 ? 8 : 16;
    return {width, height, format, std::vector<std::byte>(pixelBytes * width * height)};
}

glm::vec4 Image::pixel(int x, int y) const {
    if (format == PixelFormat::Rgba8)
        return loadChannels<std::uint8_t>(*this, x, y);
    return format == PixelFormat::Rgba16 ? loadChannels<std::uint16_t>(*this, x, y) : loadChannels<float>(*this, x, y);
}

void Image::setPixel(int x, int y, glm::vec4 color) {
    if (format == PixelFormat::Rgba8)
        storeChannels<std::uint8_t>(*this, x, y, color);
    else if (format == PixelFormat::Rgba16)
        storeChannels<std::uint16_t>(*this, x, y, color);
    else
        storeChannels<float>(*this, x, y, color);
}

} // namespace sheen::assets
