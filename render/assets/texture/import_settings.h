#pragma once

#include "render/assets/texture/cubemap.h"
#include "render/assets/texture/image_file.h"
#include "render/assets/values/texture.h"
#include "render/compiler/source/input_limits.h"

#include <cstdint>

namespace sheen::assets {

/// The settings of Unity's texture importer that change the look. The defaults leave a picture as it is.
struct ImportSettings {
    // In the order of Unity's numbers.
    enum class Alpha { None, Source, FromGrey };
    enum class SingleChannel { Alpha, Red };
    enum class PowerOfTwo { None, Nearest, Larger, Smaller };

    /// A byte for each channel, red lowest: 0 to 3 name a channel of the file, 4 to 7 one minus it, 8 zero and 9 one.
    static constexpr std::uint32_t plainSwizzle = 0x03020100;

    Sampling sampling;
    bool srgb = true;
    bool normalMap = false;
    bool fromHeight = false;
    bool smoothHeight = false;
    float heightScale = 0.25f;
    bool flipGreen = false;
    Alpha alpha = Alpha::Source;
    int largestSide = limits::imageSide;
    glsl::TextureShape shape = glsl::TextureShape::Flat; ///< Flat, Volume, Cube or FlatArray.
    CubeLayout cubeLayout = CubeLayout::Automatic;
    int sliceColumns = 0; ///< Of a 3D texture or an array; 0 goes by the proportions.
    int sliceRows = 0;
    MipSettings mips;
    DecodeOptions decoding;
    std::uint32_t swizzle = plainSwizzle;
    bool alphaIsTransparency = false;
    std::optional<SingleChannel> singleChannel;
    PowerOfTwo powerOfTwo = PowerOfTwo::None;
    bool resizesBilinearly = false;
    bool diffuseConvolution = false;
    int format = -1; ///< The id of a UnityTextureFormat, or -1 for one that loses nothing.

    bool operator==(const ImportSettings&) const = default;
};

/// What the importer does to the whole picture, before it cuts faces or slices from it.
void importPicture(Image& image, const ImportSettings& settings);

/// What it then does to the picture, or to each face or slice. A normal map comes out packed as (1, y, 1, x), unless
/// its format has no alpha.
void importLayer(Image& image, const ImportSettings& settings);

/// The settings' mips, for the pixels that importLayer() gives.
MipSettings importedMips(const ImportSettings& settings, glsl::TextureShape shape);

} // namespace sheen::assets
