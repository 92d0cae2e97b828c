#include "render/assets/texture/import_settings.h"

#include "render/assets/texture/image_edits.h"
#include "render/assets/texture/unity_formats.h"
#include "render/assets/values/resampling.h"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <bit>

namespace sheen::assets {
namespace {

/// How many texels high white stands above black, at a height scale of 1.
constexpr float fullHeightInTexels = 32;

float greyOf(glm::vec4 color) {
    return (color.r + color.g + color.b) / 3;
}

Image normalsFromHeights(const Image& image, const ImportSettings& settings) {
    const auto fit = [](int index, int size, Wrap wrap) {
        return wrap == Wrap::Repeat ? (index + size) % size : std::clamp(index, 0, size - 1);
    };
    const auto height = [&](int x, int y) {
        return greyOf(
            image.pixel(fit(x, image.width, settings.sampling.wrapU), fit(y, image.height, settings.sampling.wrapV)));
    };
    const auto slope = [&](int x, int y, int dx, int dy) {
        return (height(x + dx, y + dy) - height(x - dx, y - dy)) / 2;
    };
    Image normals = Image::blank(image.width, image.height, PixelFormat::Rgba8);
    forEachRow(image.height, std::int64_t{image.width} * image.height, [&](int y) {
        for (int x = 0; x < image.width; ++x) {
            glm::vec2 slopes(slope(x, y, 1, 0), slope(x, y, 0, 1));
            if (settings.smoothHeight)
                slopes = slopes / 2.0f + glm::vec2(slope(x, y - 1, 1, 0) + slope(x, y + 1, 1, 0),
                                                   slope(x - 1, y, 0, 1) + slope(x + 1, y, 0, 1)) /
                                             4.0f;
            const glm::vec3 normal = glm::normalize(glm::vec3(-slopes * settings.heightScale * fullHeightInTexels, 1));
            normals.setPixel(x, y, {normal * 0.5f + 0.5f, 1});
        }
    });
    return normals;
}

void swizzlePixels(Image& image, std::uint32_t swizzle) {
    changePixels(image, [&](glm::vec4 color) {
        const float choices[] = {color.r,     color.g,     color.b,     color.a, 1 - color.r,
                                 1 - color.g, 1 - color.b, 1 - color.a, 0,       1};
        const auto chosen = [&](int channel) { return choices[std::min(swizzle >> 8 * channel & 0xFF, 9u)]; };
        return glm::vec4(chosen(0), chosen(1), chosen(2), chosen(3));
    });
}

int sideAsPowerOfTwo(int side, ImportSettings::PowerOfTwo rule) {
    const auto smaller = static_cast<int>(std::bit_floor(static_cast<unsigned>(side)));
    const auto larger = static_cast<int>(std::bit_ceil(static_cast<unsigned>(side)));
    switch (rule) {
    case ImportSettings::PowerOfTwo::None: break;
    case ImportSettings::PowerOfTwo::Nearest: return side - smaller < larger - side ? smaller : larger;
    case ImportSettings::PowerOfTwo::Larger: return larger;
    case ImportSettings::PowerOfTwo::Smaller: return smaller;
    }
    return side;
}

void resizeForImport(Image& image, const ImportSettings& settings) {
    glm::ivec2 size(sideAsPowerOfTwo(image.width, settings.powerOfTwo),
                    sideAsPowerOfTwo(image.height, settings.powerOfTwo));
    if (const int longest = std::max(size.x, size.y); longest > settings.largestSide)
        size = glm::max((size * settings.largestSide + longest / 2) / longest, 1);
    if (size == glm::ivec2(image.width, image.height))
        return;
    // Negative lobes would ring around the bright spots of an HDR picture.
    const ResamplingKernel kernel =
        image.format == PixelFormat::Rgba32F ? ResamplingKernel::Tent : ResamplingKernel::Mitchell;
    image = settings.resizesBilinearly ? resizedImage(image, size.x, size.y, image.format)
                                       : resampledImage(image, size, image.format, kernel);
}

bool packsNormalsInAlpha(const ImportSettings& settings) {
    const UnityTextureFormat* format = findTextureFormat(settings.format);
    return settings.normalMap && (!format || format->has('a'));
}

/// Takes away the channels, the range and the precision that the format lacks.
void reduceToFormat(Image& image, const UnityTextureFormat& format, bool keepsRange) {
    using Packing = UnityTextureFormat::Packing;
    const bool isFloat = image.format == PixelFormat::Rgba32F;
    const bool clamps = isFloat && !format.holdsHdr() && !keepsRange;
    const glm::bvec4 kept(format.has('r'), format.has('g'), format.has('b'), format.has('a'));
    std::optional<glm::vec4> steps;
    if (format.packing == Packing::Nibbles)
        steps = glm::vec4(15);
    else if (format.packing == Packing::Bits565)
        steps = glm::vec4(31, 63, 31, 1);
    else if (format.packing == Packing::Bytes && image.format == PixelFormat::Rgba16)
        steps = glm::vec4(255);
    if (glm::all(kept) && !clamps && !steps)
        return;
    changePixels(image, [&](glm::vec4 color) {
        if (clamps)
            color = glm::clamp(color, 0.0f, 1.0f);
        if (steps)
            color = glm::round(color * *steps) / *steps;
        return glm::mix(glm::vec4(0, 0, 0, 1), color, kept);
    });
}

} // namespace

void importPicture(Image& image, const ImportSettings& settings) {
    using Alpha = ImportSettings::Alpha;
    if (settings.swizzle != ImportSettings::plainSwizzle)
        swizzlePixels(image, settings.swizzle);
    if (settings.normalMap)
        return;
    if (settings.alpha == Alpha::None)
        changePixels(image, [](glm::vec4 color) { return glm::vec4(glm::vec3(color), 1); });
    else if (settings.alpha == Alpha::FromGrey)
        changePixels(image, [](glm::vec4 color) { return glm::vec4(glm::vec3(color), greyOf(color)); });
    if (settings.alphaIsTransparency && settings.alpha != Alpha::None)
        dilateColors(image);
}

void importLayer(Image& image, const ImportSettings& settings) {
    resizeForImport(image, settings);
    if (settings.normalMap) {
        if (settings.fromHeight)
            image = normalsFromHeights(image, settings);
        const bool packs = packsNormalsInAlpha(settings);
        changePixels(image, [&](glm::vec4 normal) {
            const float y = settings.flipGreen ? 1 - normal.y : normal.y;
            return packs ? glm::vec4(1, y, 1, normal.x) : glm::vec4(normal.x, y, normal.z, 1);
        });
    } else if (settings.singleChannel == ImportSettings::SingleChannel::Red) {
        changePixels(image, [](glm::vec4 color) { return glm::vec4(color.r, 0, 0, 1); });
    } else if (settings.singleChannel == ImportSettings::SingleChannel::Alpha) {
        changePixels(image, [](glm::vec4 color) { return glm::vec4(0, 0, 0, color.a); });
    }
    // Unity fits an HDR cubemap into bytes by an encoding that its shaders undo.
    if (const UnityTextureFormat* format = findTextureFormat(settings.format))
        reduceToFormat(image, *format, settings.shape == glsl::TextureShape::Cube);
}

MipSettings importedMips(const ImportSettings& settings, glsl::TextureShape shape) {
    MipSettings mips = settings.mips;
    mips.glossy = mips.glossy && shape == glsl::TextureShape::Cube;
    if (mips.fade && settings.normalMap)
        mips.fade->channels = packsNormalsInAlpha(settings) ? glm::vec4(0, 1, 0, 1) : glm::vec4(1, 1, 0, 0);
    return mips;
}

} // namespace sheen::assets
