#pragma once

#include "render/pipeline/lighting/light.h"

namespace sheen::pipeline {

/// A ray to a light. A white surface gains `light` times the ray's cosine with its normal, unless it is in shadow.
struct LampSample {
    glm::vec3 direction{0, 1, 0};
    float distance = 0;
    glm::vec3 light{0};
};

/// A light that takes part in a bake.
struct BakedLamp {
    scene::Light source;
    glm::mat4 pose{1};
    glm::vec3 color{0}; ///< Linear, with its intensity.
    float spotTangent = 0;
    assets::TexturePtr cookie; ///< May be null.
    bool bakesDirect = false;  ///< Else only its bounces are baked.

    bool castsShadows() const {
        return source.type == scene::LightType::Area || source.shadows != scene::Shadows::None;
    }
    /// `pair` chooses among its points.
    LampSample sampleFrom(glm::vec3 point, glm::vec2 pair) const;

    bool operator==(const BakedLamp&) const = default;
};

} // namespace sheen::pipeline
