#pragma once

#include "render/assets/values/pixel_rows.h"

// Both take six square faces, and weigh them as light.
namespace sheen::assets {

/// The perceptual roughness for which Unity's shaders read that mip level of a reflection cubemap.
float roughnessOfMipLevel(int level);

/// The faces of mip level 1, 2 and so on, as ever rougher surfaces reflect them.
std::vector<std::vector<Image>> glossyMipLevels(const std::vector<Image>& faces, ByteCoding coding);

/// What a white matte surface that faces in each direction would show.
std::vector<Image> irradianceFaces(const std::vector<Image>& faces, ByteCoding coding);

} // namespace sheen::assets
