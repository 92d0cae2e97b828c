#include "render/pipeline/lightmaps/static_outline.h"

#include "render/assets/mesh/builtin_meshes.h"
#include "render/pipeline/frame/color.h"

#include <bit>

namespace sheen::pipeline {
namespace {

std::vector<BakedLamp> lampsOf(World& world) {
    std::vector<BakedLamp> lamps;
    for (const Light& light : world.allLights) {
        const scene::LightMode mode = light.mode();
        if (mode == scene::LightMode::Realtime)
            continue;
        const bool isPoint = light.source->type == scene::LightType::Point;
        lamps.push_back({.source = *light.source,
                         .pose = light.pose,
                         .color = usableLight(world.linear() ? light.color : gammaToLinear(light.color)),
                         .spotTangent = light.spotTangent,
                         .cookie = world.texture(light.source->cookie,
                                                 isPoint ? glsl::TextureShape::Cube : glsl::TextureShape::Flat),
                         .bakesDirect = mode == scene::LightMode::Baked || world.scene.baking.subtractive});
        lamps.back().source.name.clear();
    }
    return lamps;
}

/// Fewer when many objects need probes, in steps so wide that adding one seldom starts another bake.
int probePathsFor(std::size_t objects) {
    constexpr std::size_t pathsForAll = 1 << 15;
    return static_cast<int>(std::clamp<std::size_t>(pathsForAll / std::bit_ceil(objects + 1), 64, 1024));
}

} // namespace

StaticOutline::StaticOutline(World& world, assets::TexturePtr sky)
    : settings(world.scene.baking), colorSpace(world.scene.colorSpace), ambient(world.scene.ambient),
      skyCube(std::move(sky)), lamps(lampsOf(world)),
      probePaths(probePathsFor(std::ranges::count_if(
          world.scene.objects, [](const scene::Object& object) { return !object.isStatic && object.hasGeometry(); }))) {
    for (const Body& body : world.bodies) {
        const scene::Object& object = world.scene.objects[body.object];
        bodies.push_back({.key = world.keyOf(body),
                          .place = {.source = body.mesh},
                          .matrix = body.matrix,
                          .lightmapScale = settings.unityLightmapOf(object) ? 0 : object.lightmapScale,
                          .layer = object.layer,
                          .castShadows = object.castShadows,
                          .isBuiltinMesh = assets::isBuiltinMesh(object.mesh)});
    }
    for (const Item& item : world.items)
        materials.push_back(item.material->uniforms());
}

StaticScene StaticOutline::toScene() const {
    return {.settings = settings,
            .bodies = bodies,
            .lamps = lamps,
            .sky = skyCube ? SkyLight(*skyCube, colorSpace, gammaToLinear(ambient.intensity))
                           : SkyLight(Harmonics::ofColors(ambient)),
            .probePaths = probePaths};
}

} // namespace sheen::pipeline
