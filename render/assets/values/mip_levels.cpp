#include "render/assets/values/mip_levels.h"

#include "render/assets/values/cube_convolution.h"
#include "render/assets/values/resampling.h"

#include <glm/common.hpp>

#include <algorithm>
#include <array>

namespace sheen::assets {
namespace {

/// The rectangle of `extent` pixels at `corner`, averaged down to `size`.
Image shrunkEdge(const Image& image, glm::ivec2 corner, glm::ivec2 extent, glm::ivec2 size, ByteCoding coding) {
    Image edge = Image::blank(extent.x, extent.y, image.format);
    for (int y = 0; y < extent.y; ++y) {
        for (int x = 0; x < extent.x; ++x)
            edge.setPixel(x, y, image.pixel(corner.x + x, corner.y + y));
    }
    return resampledImage(edge, size, image.format, ResamplingKernel::Box, coding);
}

/// Makes the outermost pixels of `smaller` from the outermost of `larger` alone.
void replicateBorder(const Image& larger, Image& smaller, ByteCoding coding) {
    for (const int side : {0, 1}) {
        const Image row =
            shrunkEdge(larger, {0, side * (larger.height - 1)}, {larger.width, 1}, {smaller.width, 1}, coding);
        const Image column =
            shrunkEdge(larger, {side * (larger.width - 1), 0}, {1, larger.height}, {1, smaller.height}, coding);
        for (int x = 0; x < smaller.width; ++x)
            smaller.setPixel(x, side * (smaller.height - 1), row.pixel(x, 0));
        for (int y = 0; y < smaller.height; ++y)
            smaller.setPixel(side * (smaller.width - 1), y, column.pixel(0, y));
    }
}

/// For each byte value, the share of the pixels whose alpha is at least that.
std::array<double, 256> alphaCoverageOf(const Image& image) {
    std::array<double, 256> shares{};
    const double pixelShare = 1.0 / image.width / image.height;
    std::vector<glm::vec4> row(image.width);
    for (int y = 0; y < image.height; ++y) {
        loadRow(image, y, row);
        for (const glm::vec4& pixel : row)
            shares[std::lround(std::min(1.0f, std::max(0.0f, pixel.a)) * 255)] += pixelShare;
    }
    for (int value = 254; value >= 0; --value)
        shares[value] += shares[value + 1];
    return shares;
}

/// Scales alpha so that about `wanted` of the pixels reach the byte value `cutoff`.
void scaleAlphaToCoverage(Image& image, int cutoff, double wanted) {
    const std::array<double, 256> shares = alphaCoverageOf(image);
    int best = cutoff;
    for (int value = 1; value < 256; ++value) {
        const double gain = std::abs(shares[best] - wanted) - std::abs(shares[value] - wanted);
        if (gain > 0 || (gain == 0 && std::abs(value - cutoff) < std::abs(best - cutoff)))
            best = value;
    }
    const glm::vec4 scale(1, 1, 1, static_cast<float>(cutoff) / static_cast<float>(best));
    changePixels(image, [&](glm::vec4 pixel) { return pixel * scale; });
}

void fadeToGrey(Image& image, int level, const MipSettings::Fade& fade) {
    const auto span = static_cast<float>(fade.end - fade.start);
    const float amount = level >= fade.end ? 1 : level <= fade.start ? 0 : (level - fade.start) / span;
    const glm::vec4 amounts = fade.channels * amount;
    changePixels(image, [&](glm::vec4 pixel) { return glm::mix(pixel, glm::vec4(0.5f), amounts); });
}

std::vector<Image> mipChainOf(const Image& first, const MipSettings& settings, ByteCoding coding) {
    // Negative lobes would ring around the bright spots of an HDR picture.
    const bool sharpens = settings.kaiser && first.format != PixelFormat::Rgba32F;
    std::vector<Image> chain;
    for (const Image* larger = &first; larger->width > 1 || larger->height > 1; larger = &chain.back()) {
        const glm::ivec2 size = glm::max(glm::ivec2(larger->width, larger->height) / 2, 1);
        Image smaller = resampledImage(*larger, size, first.format,
                                       sharpens ? ResamplingKernel::Kaiser : ResamplingKernel::Box, coding);
        if (settings.keepsBorder)
            replicateBorder(*larger, smaller, coding);
        chain.push_back(std::move(smaller));
    }
    if (settings.coverageCutoff) {
        const int cutoff = std::clamp(static_cast<int>(std::ceil(*settings.coverageCutoff * 255)), 1, 255);
        const double coverage = alphaCoverageOf(first)[cutoff];
        for (Image& image : chain)
            scaleAlphaToCoverage(image, cutoff, coverage);
    }
    for (int level = 1; settings.fade && level <= std::ssize(chain); ++level)
        fadeToGrey(chain[level - 1], level, *settings.fade);
    return chain;
}

} // namespace

std::vector<std::vector<Image>> smallerMipLevels(const std::vector<Image>& layers, const MipSettings& settings,
                                                 ByteCoding coding) {
    if (settings.glossy)
        return glossyMipLevels(layers, coding);
    std::vector<std::vector<Image>> levels;
    for (const Image& layer : layers) {
        std::vector<Image> chain = mipChainOf(layer, settings, coding);
        levels.resize(chain.size());
        for (std::size_t level = 0; level < chain.size(); ++level)
            levels[level].push_back(std::move(chain[level]));
    }
    return levels;
}

} // namespace sheen::assets
