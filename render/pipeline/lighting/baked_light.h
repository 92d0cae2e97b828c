#pragma once

#include "render/assets/values/mesh.h"
#include "render/pipeline/lighting/harmonics.h"

#include <map>

namespace sheen::pipeline {

/// The baked light at any point, for objects that have no lightmap. Thread-safe.
class LightProbes {
public:
    virtual ~LightProbes() = default;

    /// Empty deep inside a static object.
    virtual std::optional<Harmonics> at(glm::vec3 point) const = 0;
};

/// The number of an object's id, and the place of a piece among that object's.
using PieceKey = std::pair<std::uint32_t, int>;

struct LightmapPlace {
    assets::MeshPtr source; ///< The place holds only while the piece has this mesh.
    assets::MeshPtr mesh;   ///< The same, with lightmap UVs.
    glm::vec4 scaleOffset{1, 1, 0, 0};

    bool operator==(const LightmapPlace&) const = default;
};

/// What Sheen has baked for a scene so far.
struct BakedLight {
    assets::TexturePtr lightmap;
    assets::TexturePtr direction; ///< May be null.
    std::shared_ptr<const std::map<PieceKey, LightmapPlace>> places;
    std::shared_ptr<const LightProbes> probes;
};

using BakedLightPtr = std::shared_ptr<const BakedLight>;

} // namespace sheen::pipeline
