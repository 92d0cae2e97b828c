#pragma once

#include "render/assets/texture/cubemap.h"
#include "render/assets/texture/texture.h"
#include "render/compiler/source/input_limits.h"

namespace sheen::assets {

/// The settings of Unity's texture importer that change the look.
struct ImportSettings {
    enum class Alpha { None, Source, FromGrey };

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

    bool operator==(const ImportSettings&) const = default;
};

/// Does to the pixels what the importer does. A normal map comes out packed as (1, y, 1, x).
void applyImportSettings(Image& image, const ImportSettings& settings);

} // namespace sheen::assets
