#pragma once

#include "render/pipeline/frame/engine_assets.h"
#include "render/pipeline/frame/plan.h"
#include "render/pipeline/lighting/baked_light.h"
#include "render/pipeline/materials/material_cache.h"
#include "render/pipeline/materials/variant_wishes.h"
#include "render/pipeline/world/internal_passes.h"
#include "render/scene/geometry.h"
#include "render/scene/hierarchy.h"

#include <functional>

namespace sheen::pipeline {

/// A piece of one of the scene's objects, placed.
struct Body {
    assets::MeshPtr mesh;
    assets::Bounds bounds;
    gl::UniformsPtr uniforms;
    bool mirrored = false;
    glm::mat4 matrix{1};
    int object = 0;
    int piece = 0;                    ///< Its place among the object's.
    KeywordMask lightmapKeywords = 0; ///< None unless it has a lightmap, which `uniforms` then holds.
};

/// A submesh and the material that draws it.
struct Item {
    int object = 0;
    int body = 0;
    int submesh = 0;
    PreparedMaterial* material = nullptr;
};

struct PlacedProbe {
    int index = 0; ///< In the scene.
    glm::vec3 position{0};
    std::optional<assets::Bounds> box;
};

struct WorldOptions {
    const Pipeline* pipeline = nullptr;
    scene::RenderPath path = scene::RenderPath::Forward;
    float time = 0;
    float deltaTime = 1.0f / 60;
    assets::Mouse mouse;
    bool hdr = false;
    scene::LayerMask layers = scene::allLayers;
    bool keepShadowMaps = false;
    bool mergesLights = false;                                                   ///< See builtin/merged_lights.h.
    std::function<bool(const scene::Object&, const scene::Placement&)> includes; ///< Empty takes every object.
    BakedLightPtr bakedLight;                                                    ///< May be null.
    VariantWishes* wishes = nullptr; ///< If set, it takes the variants that are not compiled yet.
};

/// A scene at one moment with its assets loaded: what all the views of a frame share.
class World {
public:
    World(MaterialCache& materials, const scene::Scene& source, WorldOptions chosen, Plan& recording);
    World(const World&) = delete;

    /// Reports the material's faults. The result lasts for the frame.
    PreparedMaterial& prepare(const assets::Material& material);

    PreparedMaterial& materialOf(InternalPass pass);

    /// Null, after reporting why, when it cannot be loaded.
    assets::TexturePtr texture(const assets::TextureSource& source, glsl::TextureShape shape);

    bool linear() const { return scene.colorSpace == scene::ColorSpace::Linear; }
    PieceKey keyOf(const Body& body) const { return {scene.objects.ids()[body.object].number, body.piece}; }
    std::vector<ObjectReport> reports() const;
    ObjectReport reportOf(const Item& item) const;

    const scene::Scene& scene;
    const WorldOptions options;
    Plan& plan;
    const std::vector<Light> allLights; ///< With the baked ones.
    const std::vector<Light> lights;    ///< Those that shine in real time.
    const gl::UniformsPtr globals;      ///< Time, fog, ambient colours and lookup textures.
    const KeywordMask keywords;         ///< Fog and HDR.
    std::vector<Body> bodies;
    std::vector<Item> items;
    std::vector<PlacedProbe> probes; ///< Those that are on.

private:
    void addPiece(int index, int place, const scene::Piece& piece);
    Body bodyOf(int index, int place, const scene::Piece& piece);
    void giveLightmap(Body& body, gl::Uniforms& uniforms);
    PreparedMaterial& materialOf(scene::MaterialId id);

    MaterialCache& m_materials;
    std::shared_ptr<const MaterialSettings> m_settings;
    std::map<std::string, MaterialPtr> m_internal;
    std::unordered_map<std::uint32_t, PreparedMaterial*> m_prepared; ///< By the numbers of their ids.
    std::map<const assets::LightingData::Lightmap*, std::pair<assets::TexturePtr, assets::TexturePtr>> m_unityLightmaps;
};

/// unity_ObjectToWorld and its companions.
std::shared_ptr<gl::Uniforms> placementUniforms(const glm::mat4& matrix);

} // namespace sheen::pipeline
