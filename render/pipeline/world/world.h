#pragma once

#include "render/pipeline/frame/engine_assets.h"
#include "render/pipeline/frame/plan.h"
#include "render/pipeline/materials/material_cache.h"
#include "render/pipeline/materials/variant_wishes.h"
#include "render/pipeline/world/internal_passes.h"
#include "render/pipeline/world/layout_cache.h"

#include <functional>

namespace sheen::pipeline {

/// A submesh and the material that draws it.
struct Item {
    int object = 0;
    int body = 0;
    int submesh = 0;
    PreparedMaterial* material = nullptr;
    int coat = 0; ///< See Layout::Part.
    // Known only in a crowded world. See Crowd::Member.
    int look = -1;
    Reach reach;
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
    LayoutCache* layouts = nullptr;  ///< Only for a world without `includes`.
    bool joinsDraws = true;          ///< See Recorder::drawEach. Else none is split into tiles either.
};

/// A scene at one moment with its assets loaded: what all the views of a frame share.
class World {
public:
    /// Those that have been asked for.
    struct Materials {
        std::unordered_map<std::uint32_t, MaterialPtr> byId;
        std::map<std::string, MaterialPtr> internal;
    };

    World(MaterialCache& materials, const scene::Scene& source, WorldOptions chosen, Plan& recording);
    World(const World&) = delete;

    /// Reports the material's faults. The result lasts for the frame.
    PreparedMaterial& prepare(scene::MaterialId id);

    PreparedMaterial& materialOf(InternalPass pass);
    const Materials& materials() const { return m_prepared; }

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
    const LayoutPtr layout;
    const std::vector<Body>& bodies;
    std::vector<Item> items;
    /// The same, with those that can be drawn alike next to each other if the layout is crowded.
    std::vector<const Item*> grouped;
    std::vector<PlacedProbe> probes; ///< Those that are on.

private:
    void addItems();
    void groupItems(const Crowd& crowd, std::span<PreparedMaterial* const> materials);

    MaterialCache& m_materials;
    std::shared_ptr<const MaterialSettings> m_settings;
    Materials m_prepared;
};

} // namespace sheen::pipeline
