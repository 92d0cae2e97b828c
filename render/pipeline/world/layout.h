#pragma once

#include "render/gl/instance_table.h"
#include "render/pipeline/frame/engine_keywords.h"
#include "render/pipeline/lighting/baked_light.h"
#include "render/scene/geometry.h"

#include <functional>

namespace sheen::pipeline {

/// A piece of one of the scene's objects, placed.
struct Body {
    assets::Bounds bounds;
    int object = 0;
    int piece = 0; ///< Its place among the object's.
    // Its object's, which every view asks for.
    int layer = 0;
    int sortingOrder = 0;
    scene::CastShadows castShadows = scene::CastShadows::On;
    bool receivesShadows = true;
    bool usesLightProbes = true;
    bool mirrored = false;
    bool moves = false;
    KeywordMask lightmapKeywords = 0; ///< None unless it has a lightmap, which `uniforms` then holds.
    assets::MeshPtr mesh;
    gl::UniformsPtr uniforms;
    glm::mat4 matrix{1};
};

/// Which of a scene's objects are wanted, and at what moment.
struct LayoutRequest {
    float time = 0;
    scene::LayerMask layers = scene::allLayers;
    std::function<bool(const scene::Object&, const scene::Placement&)> includes; ///< Empty takes every object.
    BakedLightPtr bakedLight;                                                    ///< May be null.
};

/// A scene's objects flattened at one moment. No camera, light or material's contents have a part in it.
struct Layout {
    /// A submesh and the material that draws it.
    struct Part {
        int body = 0;
        int submesh = 0;
        int material = 0; ///< A place in `materials`.
        int coat = 0;     ///< Rises with each further material that draws the same submesh.
    };

    Layout(const scene::Scene& scene, const LayoutRequest& request, assets::AssetStore& store);

    /// A copy in which some bodies are placed afresh. Their objects may differ only in where they stand.
    Layout moved(std::span<const int> movedBodies, const scene::Scene& scene, const LayoutRequest& request,
                 assets::AssetStore& store) const;

    /// From here on, it pays to keep a layout between frames, and to draw what is alike in a row.
    bool isCrowded() const { return parts.size() >= 256; }

    std::vector<Body> bodies;
    assets::Bounds bounds; ///< Holds them all, if there are any.
    std::vector<Part> parts;
    std::vector<scene::MaterialId> materials; ///< Each once. A null id stands for a missing one.
    std::vector<int> movingBodies;
    Diagnostics diagnostics;
    std::shared_ptr<const gl::InstanceTable> instances; ///< A row for each body, if it is crowded.
};

using LayoutPtr = std::shared_ptr<const Layout>;

/// unity_ObjectToWorld and its companions.
std::shared_ptr<gl::Uniforms> placementUniforms(const glm::mat4& matrix);

/// Null, after reporting why, when it cannot be loaded.
assets::TexturePtr loadTexture(assets::AssetStore& store, const assets::TextureSource& source, glsl::TextureShape shape,
                               Diagnostics& diagnostics);

} // namespace sheen::pipeline
