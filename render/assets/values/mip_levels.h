#pragma once

#include "render/assets/values/pixel_rows.h"
#include "render/assets/values/texture.h"

namespace sheen::assets {

/// The layers of mip level 1, 2 and so on, down to one pixel. Not for a 3D texture, whose slices also get fewer.
std::vector<std::vector<Image>> smallerMipLevels(const std::vector<Image>& layers, const MipSettings& settings,
                                                 ByteCoding coding);

} // namespace sheen::assets
