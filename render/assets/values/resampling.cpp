#include "render/assets/values/resampling.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace sheen::assets {
namespace {

float radiusOfKernel(ResamplingKernel kernel) {
    constexpr float radii[] = {0.5f, 1, 2, 3};
    return radii[static_cast<int>(kernel)];
}

/// The modified Bessel function of order 0, for arguments up to 4.
float besselI0(float x) {
    float sum = 1;
    float term = 1;
    for (int order = 1; order < 12; ++order) {
        term *= x / (2.0f * order);
        sum += term * term;
    }
    return sum;
}

/// Not normalised. `x` is from 0 to the kernel's radius.
float weightOfKernel(ResamplingKernel kernel, float x) {
    switch (kernel) {
    case ResamplingKernel::Box: break;
    case ResamplingKernel::Tent: return 1 - x;
    case ResamplingKernel::Mitchell: return x < 1 ? (21 * x - 36) * x * x + 16 : ((36 - 7 * x) * x - 60) * x + 32;
    case ResamplingKernel::Kaiser: {
        const float angle = std::max(x * glm::pi<float>(), 1e-4f);
        return std::sin(angle) / angle * besselI0(4 * std::sqrt(std::max(1 - x * x / 9, 0.0f)));
    }
    }
    return 1;
}

/// The neighbouring source pixels that one new pixel is made of.
struct FilterTaps {
    int first = 0;
    std::vector<float> weights;
};

std::vector<FilterTaps> tapsAlongAxis(int from, int to, ResamplingKernel kernel) {
    const double step = static_cast<double>(from) / to;
    const double widening = std::max(step, 1.0);
    const double reach = from == to ? 0 : radiusOfKernel(kernel) * widening;
    std::vector<FilterTaps> all(to);
    for (int index = 0; index < to; ++index) {
        const double centre = (index + 0.5) * step - 0.5;
        FilterTaps& taps = all[index];
        taps.first = std::max(static_cast<int>(std::ceil(centre - reach)), 0);
        const int last = std::min(static_cast<int>(std::floor(centre + reach)), from - 1);
        float sum = 0;
        for (int source = taps.first; source <= last; ++source) {
            taps.weights.push_back(weightOfKernel(kernel, static_cast<float>(std::abs(source - centre) / widening)));
            sum += taps.weights.back();
        }
        for (float& weight : taps.weights)
            weight /= sum;
    }
    return all;
}

void filterAlongRow(const glm::vec4* source, const std::vector<FilterTaps>& columns, glm::vec4* target) {
    for (const FilterTaps& taps : columns) {
        const glm::vec4* pixel = source + taps.first;
        glm::vec4 sum(0);
        for (const float weight : taps.weights) {
            sum += *pixel * weight;
            ++pixel;
        }
        *target = sum;
        ++target;
    }
}

void addWeightedRow(const glm::vec4* source, float weight, std::vector<glm::vec4>& sums) {
    for (glm::vec4& sum : sums) {
        const glm::vec4 pixel = *source;
        sum += pixel * weight;
        ++source;
    }
}

} // namespace

Image resampledImage(const Image& image, glm::ivec2 size, PixelFormat format, ResamplingKernel kernel,
                     ByteCoding coding) {
    const std::vector<FilterTaps> columns = tapsAlongAxis(image.width, size.x, kernel);
    const std::vector<FilterTaps> rows = tapsAlongAxis(image.height, size.y, kernel);
    const std::size_t width = size.x;
    std::size_t rowsKept = 0;
    for (const FilterTaps& taps : rows)
        rowsKept = std::max(rowsKept, taps.weights.size());

    Image result = Image::blank(size.x, size.y, format);
    constexpr int bandHeight = 128;
    const std::int64_t pixels = std::int64_t{image.width} * image.height + std::int64_t{size.x} * size.y;
    forEachRow((size.y + bandHeight - 1) / bandHeight, pixels, [&](int band) {
        std::vector<glm::vec4> source(image.width);
        std::vector<glm::vec4> sums(width);
        // The latest source rows, already of the new width, in a ring.
        std::vector<glm::vec4> kept(rowsKept * width);
        const auto keptRow = [&](int y) { return &kept[y % rowsKept * width]; };
        int unread = 0;
        for (int y = band * bandHeight; y < std::min((band + 1) * bandHeight, size.y); ++y) {
            std::ranges::fill(sums, glm::vec4(0));
            int sourceY = rows[y].first;
            for (const float weight : rows[y].weights) {
                if (sourceY >= unread) {
                    loadRow(image, sourceY, source, coding);
                    filterAlongRow(source.data(), columns, keptRow(sourceY));
                    unread = sourceY + 1;
                }
                addWeightedRow(keptRow(sourceY), weight, sums);
                ++sourceY;
            }
            storeRow(result, y, sums, coding);
        }
    });
    return result;
}

} // namespace sheen::assets
