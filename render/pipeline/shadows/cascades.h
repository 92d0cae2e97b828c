#pragma once

#include "render/pipeline/frame/viewpoint.h"

namespace sheen::pipeline {

/// One tile of a directional light's shadow map.
struct Cascade {
    Viewpoint viewpoint;
    float end = 0; ///< The depth from the camera up to which it is used.
    float texelWidth = 0;
};

struct CascadeRequest {
    Viewpoint camera;
    glm::mat4 lightPose{1};
    assets::Bounds casters; ///< In the light's rotated frame.
    float farthestReceiver = 0;
    float shadowDistance = 0;
    int count = 4; ///< 1, 2 or 4.
    int tileSize = 0;
};

/// Unity's splits, cut short: once a tile over all the casters is as sharp as the next cascade would be, it is the
/// last. A small scene therefore has one tile, which does not change as the camera moves.
std::vector<Cascade> fitCascades(const CascadeRequest& request);

} // namespace sheen::pipeline
