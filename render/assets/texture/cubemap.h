#pragma once

#include "render/assets/values/image.h"
#include "render/compiler/source/diagnostic.h"

#include <vector>

// Faces are in the order +X -X +Y -Y +Z -Z, with rows as OpenGL takes them.
namespace sheen::assets {

enum class CubeLayout {
    Automatic, ///< By the picture's proportions.
    Faces,     ///< A cross or a strip, lying or standing.
    Panorama,  ///< Latitude and longitude, with +Z in the middle and +X to the right of it.
    MirrorBall
};

/// Errors have no location.
Result<std::vector<Image>> cubeFaces(const Image& image, CubeLayout layout);

/// The faces side by side, as cubeFaces() and Unity read them.
Image cubeStrip(const std::vector<Image>& faces);

} // namespace sheen::assets
