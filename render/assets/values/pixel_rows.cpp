#include "render/assets/values/pixel_rows.h"

#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

namespace sheen::assets {
namespace {

/// Enough that every byte comes back from linear light as itself.
constexpr int linearLightSteps = 8191;

struct SrgbTables {
    std::array<float, 256> toLinear{};
    std::array<std::uint8_t, linearLightSteps + 1> fromLinear{};

    SrgbTables() {
        for (int byte = 0; byte < 256; ++byte)
            toLinear[byte] = glm::convertSRGBToLinear(glm::vec3(byte / 255.0f)).r;
        for (int step = 0; step <= linearLightSteps; ++step) {
            const float encoded = glm::convertLinearToSRGB(glm::vec3(step) / float{linearLightSteps}, 2.4f).r;
            fromLinear[step] = static_cast<std::uint8_t>(std::lround(encoded * 255));
        }
    }
};

const SrgbTables& srgbTables() {
    static const SrgbTables tables;
    return tables;
}

/// The nearest of `steps` + 1 steps from 0 to 1. The order of the arguments turns a NaN into 0.
int nearestStep(float value, float steps) {
    const float scaled = value * steps + 0.5f;
    return static_cast<int>(std::min(steps, std::max(0.0f, scaled)));
}

template <class Channel>
void loadIntegerRow(const std::byte* bytes, std::span<glm::vec4> row) {
    constexpr float most = std::numeric_limits<Channel>::max();
    for (glm::vec4& pixel : row) {
        Channel channels[4];
        std::memcpy(channels, bytes, sizeof channels);
        bytes += sizeof channels;
        pixel = glm::vec4(channels[0], channels[1], channels[2], channels[3]) / most;
    }
}

template <class Channel>
void storeIntegerRow(std::byte* bytes, std::span<const glm::vec4> row) {
    constexpr float most = std::numeric_limits<Channel>::max();
    for (const glm::vec4& pixel : row) {
        const Channel channels[] = {
            static_cast<Channel>(nearestStep(pixel.r, most)), static_cast<Channel>(nearestStep(pixel.g, most)),
            static_cast<Channel>(nearestStep(pixel.b, most)), static_cast<Channel>(nearestStep(pixel.a, most))};
        std::memcpy(bytes, channels, sizeof channels);
        bytes += sizeof channels;
    }
}

void loadSrgbRow(const std::byte* bytes, std::span<glm::vec4> row) {
    const SrgbTables& tables = srgbTables();
    for (glm::vec4& pixel : row) {
        const auto* channels = reinterpret_cast<const std::uint8_t*>(bytes);
        pixel = {tables.toLinear[channels[0]], tables.toLinear[channels[1]], tables.toLinear[channels[2]],
                 channels[3] / 255.0f};
        bytes += 4;
    }
}

void storeSrgbRow(std::byte* bytes, std::span<const glm::vec4> row) {
    const SrgbTables& tables = srgbTables();
    for (const glm::vec4& pixel : row) {
        bytes[0] = std::byte{tables.fromLinear[nearestStep(pixel.r, linearLightSteps)]};
        bytes[1] = std::byte{tables.fromLinear[nearestStep(pixel.g, linearLightSteps)]};
        bytes[2] = std::byte{tables.fromLinear[nearestStep(pixel.b, linearLightSteps)]};
        bytes[3] = static_cast<std::byte>(nearestStep(pixel.a, 255));
        bytes += 4;
    }
}

} // namespace

void loadRow(const Image& image, int y, std::span<glm::vec4> row, ByteCoding coding) {
    const std::byte* bytes = image.bytes.data() + image.bytes.size() / image.height * y;
    if (image.format == PixelFormat::Rgba32F)
        std::memcpy(&row.front().r, bytes, row.size_bytes());
    else if (image.format == PixelFormat::Rgba16)
        loadIntegerRow<std::uint16_t>(bytes, row);
    else if (coding == ByteCoding::Srgb)
        loadSrgbRow(bytes, row);
    else
        loadIntegerRow<std::uint8_t>(bytes, row);
}

void storeRow(Image& image, int y, std::span<const glm::vec4> row, ByteCoding coding) {
    std::byte* bytes = image.bytes.data() + image.bytes.size() / image.height * y;
    if (image.format == PixelFormat::Rgba32F)
        std::memcpy(bytes, row.data(), row.size_bytes());
    else if (image.format == PixelFormat::Rgba16)
        storeIntegerRow<std::uint16_t>(bytes, row);
    else if (coding == ByteCoding::Srgb)
        storeSrgbRow(bytes, row);
    else
        storeIntegerRow<std::uint8_t>(bytes, row);
}

} // namespace sheen::assets
