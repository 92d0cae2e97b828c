#pragma once

#include "render/assets/values/texture_source.h"

#include <glm/glm.hpp>

#include <memory>

namespace sheen::assets {

/// Diffuse light by direction, in linear colour: the weights of 1, y, z, x, xy, yz, 3zz-1, xz and xx-yy.
using HarmonicWeights = std::array<glm::vec3, 9>;

/// Light probes, joined into tetrahedra.
struct ProbeMesh {
    std::vector<glm::vec3> positions;
    std::vector<HarmonicWeights> light;
    std::vector<glm::ivec4> tetrahedra;

    /// Blends the corners of the tetrahedron that holds the point, or else of the nearest. There must be a probe.
    HarmonicWeights at(glm::vec3 point) const;
};

/// What Unity baked for a scene.
struct LightingData {
    struct Lightmap {
        TextureSource light;
        TextureSource direction; ///< May be empty.
    };
    /// An object of the scene file, or of the prefab that one of its instances copies.
    struct SceneObject {
        std::int64_t fileId = 0;
        std::int64_t instanceId = 0;
    };
    struct Renderer {
        SceneObject object;
        int lightmap = -1;
        glm::vec4 scaleOffset{1, 1, 0, 0};
    };

    std::vector<Lightmap> lightmaps;
    std::vector<Renderer> renderers;
    ProbeMesh probes;
    std::optional<HarmonicWeights> ambient;
    TextureSource skyReflection; ///< May be empty.

    std::vector<TextureSource> textures() const;
};

using LightingDataPtr = std::shared_ptr<const LightingData>;

} // namespace sheen::assets
