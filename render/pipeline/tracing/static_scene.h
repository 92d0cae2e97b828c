#pragma once

#include "render/pipeline/lighting/baked_light.h"
#include "render/pipeline/tracing/baked_lamp.h"
#include "render/pipeline/tracing/sky_light.h"

namespace sheen::pipeline {

/// A piece of a static object.
struct StaticBody {
    PieceKey key;
    LightmapPlace place;
    glm::mat4 matrix{1};
    float lightmapScale = 1; ///< With 0, its place only holds its colours.
    int layer = 0;
    scene::CastShadows castShadows = scene::CastShadows::On;
    bool isBuiltinMesh = false;

    bool castsShadows() const { return castShadows != scene::CastShadows::Off; }
    bool operator==(const StaticBody&) const = default;

    /// A corner of one of its triangles, in the texels of a lightmap of that size.
    glm::vec2 texelAt(int corner, glm::ivec2 size) const {
        const glm::vec2 uv = place.mesh->uvs[1][place.mesh->indices[corner]];
        const glm::vec4 st = place.scaleOffset;
        return (uv * glm::vec2(st.x, st.y) + glm::vec2(st.z, st.w)) * glm::vec2(size);
    }
};

/// What a shader's Meta pass says of the surface in one texel, in linear colour.
struct SurfaceTexel {
    glm::vec3 albedo{0.5f};
    glm::vec3 emission{0};
    float opacity = 1;
    bool isTwoSided = false;

    bool operator==(const SurfaceTexel&) const = default;
};

/// All that a bake is made from. It refers to no scene, so another thread can work on it.
struct StaticScene {
    scene::Baking settings;
    glm::ivec2 size{0}; ///< Of the lightmap.
    std::vector<StaticBody> bodies;
    std::vector<SurfaceTexel> surfaces; ///< One for each of the lightmap's texels.
    std::vector<BakedLamp> lamps;
    SkyLight sky;
    int probePaths = 0;

    bool operator==(const StaticScene&) const = default;
};

} // namespace sheen::pipeline
