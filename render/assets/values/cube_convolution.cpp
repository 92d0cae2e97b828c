#include "render/assets/values/cube_convolution.h"

#include "render/assets/values/cube_direction.h"
#include "render/assets/values/resampling.h"

#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace sheen::assets {
namespace {

using CubeImages = std::vector<Image>;

CubeImages resampledCube(const CubeImages& faces, int side, PixelFormat format, ByteCoding coding) {
    const ResamplingKernel kernel = side > faces.front().width ? ResamplingKernel::Tent : ResamplingKernel::Box;
    CubeImages resampled;
    for (const Image& face : faces)
        resampled.push_back(resampledImage(face, glm::ivec2(side), format, kernel, coding));
    return resampled;
}

/// As sampleImage() for a square of floats, at a fraction of its cost.
glm::vec4 sampleFloatFace(const Image& face, glm::vec2 uv) {
    const int side = face.width;
    const glm::vec2 position = glm::clamp(uv * static_cast<float>(side) - 0.5f, 0.0f, static_cast<float>(side - 1));
    const glm::ivec2 low(position);
    const glm::ivec2 high = glm::min(low + 1, side - 1);
    const glm::vec2 weight = position - glm::vec2(low);
    const auto texel = [&](int x, int y) {
        glm::vec4 color;
        std::memcpy(&color.r, &face.bytes[(y * side + x) * sizeof color], sizeof color);
        return color;
    };
    return glm::mix(glm::mix(texel(low.x, low.y), texel(high.x, low.y), weight.x),
                    glm::mix(texel(low.x, high.y), texel(high.x, high.y), weight.x), weight.y);
}

glm::vec4 sampleCube(const CubeImages& faces, glm::vec3 direction) {
    const CubePoint point = cubePointOf(direction);
    return sampleFloatFace(faces[point.face], point.uv);
}

glm::vec3 directionOfTexel(int face, int x, int y, int side) {
    const glm::vec2 point = (glm::vec2(x, y) + 0.5f) / static_cast<float>(side);
    return cubeDirection(face, point.x, point.y);
}

/// `light` takes a unit direction, and costs about `samples` look-ups.
template <class Light>
CubeImages paintCube(int side, std::size_t samples, Light light) {
    CubeImages faces(6, Image::blank(side, side, PixelFormat::Rgba32F));
    forEachRow(6 * side, static_cast<std::int64_t>(samples) * 6 * side * side, [&](int row) {
        const int face = row / side;
        const int y = row % side;
        for (int x = 0; x < side; ++x)
            faces[face].setPixel(x, y, light(glm::normalize(directionOfTexel(face, x, y, side))));
    });
    return faces;
}

/// A direction around +Z. It reads a copy of the cube whose texels are as large as its share of the lobe.
struct LobeSample {
    glm::vec3 direction;
    const CubeImages* faces;
};

std::vector<LobeSample> ggxLobe(float perceptualRoughness, int count, const std::vector<CubeImages>& pyramid) {
    constexpr float pi = glm::pi<float>();
    const float alphaSquared = std::pow(perceptualRoughness, 4.0f);
    const auto side = static_cast<float>(pyramid.front().front().width);
    const float texelAngle = 4 * pi / (6 * side * side);
    std::vector<LobeSample> lobe;
    for (int index = 0; index < count; ++index) {
        const float share = (index + 0.5f) / count;
        const float cosineSquared = (1 - share) / (1 + (alphaSquared - 1) * share);
        const float rise = 2 * cosineSquared - 1;
        if (rise <= 0)
            break;
        const float turn = 2 * pi * glm::golden_ratio<float>() * index;
        const float spread = std::sqrt(1 - rise * rise);
        const float divisor = cosineSquared * (alphaSquared - 1) + 1;
        const float density = alphaSquared / (4 * pi * divisor * divisor);
        const long level = std::lround(std::log2(1 / (count * density * texelAngle)) / 2);
        lobe.push_back({{spread * std::cos(turn), spread * std::sin(turn), rise},
                        &pyramid[std::clamp<std::ptrdiff_t>(level, 0, std::ssize(pyramid) - 1)]});
    }
    return lobe;
}

glm::vec4 lightInLobe(const std::vector<LobeSample>& lobe, glm::vec3 axis) {
    const glm::vec3 up = std::abs(axis.y) < 0.999f ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0);
    const glm::vec3 tangent = glm::normalize(glm::cross(up, axis));
    const glm::vec3 bitangent = glm::cross(axis, tangent);
    glm::vec4 sum(0);
    float weight = 0;
    for (const auto& [direction, faces] : lobe) {
        sum += sampleCube(*faces, tangent * direction.x + bitangent * direction.y + axis * direction.z) * direction.z;
        weight += direction.z;
    }
    return sum / weight;
}

} // namespace

float roughnessOfMipLevel(int level) {
    // Inverts level = 6p(1.7 - 0.7p).
    return (1.7f - std::sqrt(1.7f * 1.7f - 2.8f * std::min(level, 6) / 6)) / 1.4f;
}

std::vector<std::vector<Image>> glossyMipLevels(const std::vector<Image>& faces, ByteCoding coding) {
    // The lobe of level 1 hides finer detail than this, and each further lobe is wider.
    constexpr int finestSide = 128;
    const Image& first = faces.front();
    std::vector<CubeImages> pyramid = {
        resampledCube(faces, std::min(first.width, finestSide), PixelFormat::Rgba32F, coding)};
    for (int side = pyramid.back().front().width / 2; side >= 2; side /= 2)
        pyramid.push_back(resampledCube(pyramid.back(), side, PixelFormat::Rgba32F, coding));

    std::vector<CubeImages> levels;
    for (int level = 1; first.width >> level > 0; ++level) {
        const int side = first.width >> level;
        const int width = std::min(level - 1, 3);
        const int sampleCounts[] = {6, 20, 64, 160};
        const std::vector<LobeSample> lobe = ggxLobe(roughnessOfMipLevel(level), sampleCounts[width], pyramid);
        const CubeImages blurred = paintCube(std::min(side, finestSide >> width), lobe.size(),
                                             [&](glm::vec3 axis) { return lightInLobe(lobe, axis); });
        levels.push_back(resampledCube(blurred, side, first.format, coding));
    }
    return levels;
}

std::vector<Image> irradianceFaces(const std::vector<Image>& faces, ByteCoding coding) {
    struct Patch {
        glm::vec3 direction; ///< As long as the patch's solid angle is large.
        glm::vec4 light;
    };
    constexpr int sourceSide = 12;
    constexpr int side = 32;
    const CubeImages source = resampledCube(faces, sourceSide, PixelFormat::Rgba32F, coding);
    std::vector<Patch> patches;
    for (int face = 0; face < 6; ++face) {
        for (int y = 0; y < sourceSide; ++y) {
            for (int x = 0; x < sourceSide; ++x) {
                const glm::vec3 point = directionOfTexel(face, x, y, sourceSide);
                patches.push_back({point / std::pow(glm::dot(point, point), 2.0f), source[face].pixel(x, y)});
            }
        }
    }
    const CubeImages irradiance = paintCube(side, patches.size(), [&](glm::vec3 normal) {
        glm::vec4 sum(0);
        float total = 0;
        for (const Patch& patch : patches) {
            const float weight = std::max(glm::dot(normal, patch.direction), 0.0f);
            sum += patch.light * weight;
            total += weight;
        }
        return sum / total;
    });
    return resampledCube(irradiance, side, faces.front().format, coding);
}

} // namespace sheen::assets
