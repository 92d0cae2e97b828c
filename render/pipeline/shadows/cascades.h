#pragma once

#include "render/pipeline/frame/viewpoint.h"

namespace sheen::pipeline {

/// One tile of a directional light's shadow map.
struct Cascade {
    Viewpoint viewpoint;
    glm::vec4 ball{0}; ///< Its middle and radius. A point takes the first cascade whose ball holds it.
    float texelWidth = 0;
};

struct CascadeRequest {
    Viewpoint camera;
    glm::mat4 lightPose{1};
    assets::Bounds casters; ///< In the light's rotated frame.
    float farthestReceiver = 0;
    float shadowDistance = 0;
    int count = 4;       ///< From 1 to 4.
    glm::vec3 splits{0}; ///< As scene::Settings has them.
    int tileSize = 0;
    bool cutsShort = false;
};

/// Unity's cascades. With `cutsShort`, once a tile over all the casters is as sharp as the next would be, it is the
/// last. A small scene then has one tile, which does not change as the camera moves.
std::vector<Cascade> fitCascades(const CascadeRequest& request);

/// Tells in which of several cascades a caster's shadow can be seen. It is taken for a ball that is swept along the
/// light until it leaves the scene.
class CascadeCulling {
public:
    CascadeCulling(std::span<const Cascade> cascades, const Frustum& view, const assets::Bounds& scene);

    /// A bit for each.
    unsigned cascadesShadedBy(const assets::Bounds& caster) const;

private:
    std::span<const Cascade> m_cascades;
    std::array<glm::vec4, 6> m_planes; ///< The view's.
    glm::vec3 m_direction;
    glm::vec3 m_exit;                    ///< The corner of the scene that the light runs towards.
    glm::vec3 m_lengthsPerStep;          ///< How far the light goes for each unit along an axis.
    std::array<float, 6> m_approaches{}; ///< How far inside each plane a unit along the light leads, if it does.
};

} // namespace sheen::pipeline
