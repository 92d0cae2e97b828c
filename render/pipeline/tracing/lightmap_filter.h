#pragma once

#include "render/pipeline/tracing/texels.h"

namespace sheen::pipeline {

/// The light of one texel: its colour, and then the sum of the directions that it came from, each times its luminance.
using Gathered = glm::mat2x3;

enum class BlurEdges {
    Even,    ///< It narrows towards an edge, which keeps gradients true.
    OneSided ///< It takes what there is, which takes out more noise.
};

/// Takes out noise with a Gaussian of `sigma` texels. It spreads only along links and among usable texels, and so never
/// through a wall.
void blurAlongSurfaces(std::vector<Gathered>& light, glm::ivec2 size, const std::vector<Texel>& texels,
                       const std::vector<bool>& isUsable, float sigma, BlurEdges edges);

/// The smooth edges that a lightmap has in two places.
class Seams {
public:
    explicit Seams(const StaticScene& scene);

    /// Brings what a shader reads on their two sides together.
    void stitch(std::vector<Gathered>& light) const;

private:
    glm::ivec2 m_size;
    std::vector<std::array<glm::vec2, 2>> m_points; ///< In texels.
};

} // namespace sheen::pipeline
