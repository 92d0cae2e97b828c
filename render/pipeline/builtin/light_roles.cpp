#include "render/pipeline/builtin/builtin_pipeline.h"
#include "render/pipeline/builtin/light_ranking.h"
#include "render/scene/baking.h"

namespace sheen::pipeline {

std::vector<LightRole> BuiltinPipeline::lightRoles(const scene::Scene& scene, const ObjectReport& object) const {
    std::vector<LightRole> roles(scene.lights.size(), LightRole::Off);
    const bool isBaked = scene::hasBakedLight(scene);
    const std::vector<Light> active = activeLights(scene, scene.time);
    for (const Light& light : active)
        roles[light.index] = isBaked ? LightRole::Baked : LightRole::Unused;
    const std::vector<Light> lights = realtimeLights(active, isBaked);
    const bool deferred = object.route == Route::Deferred || object.route == Route::Prepass;
    for (const Light& light : lights) {
        if (object.omitsMixedLights && light.mode() == scene::LightMode::Mixed)
            continue;
        const LightRole inReach = deferred ? LightRole::Deferred : LightRole::Unused;
        roles[light.index] =
            light.reaches(object.bounds) && (deferred || light.lights(object.layer)) ? inReach : LightRole::OutOfReach;
    }
    if (object.route == Route::VertexLit) {
        for (const Light* light : vertexLitLights(lights, object))
            roles[light->index] = LightRole::PerVertex;
    } else if (object.route == Route::Forward) {
        const Light* main = mainLight(lights, object);
        const LightGroups groups = groupLights(lights, main, object, scene.pixelLightCount);
        // A light that two groups share is named after the better one.
        for (const LightShare& share : groups.harmonics)
            roles[share.light->index] = LightRole::Harmonics;
        for (const LightShare& share : groups.vertex)
            roles[share.light->index] = LightRole::PerVertex;
        for (const LightShare& share : groups.pixel)
            roles[share.light->index] = LightRole::PerPixel;
        if (main)
            roles[main->index] = LightRole::Main;
    }
    return roles;
}

} // namespace sheen::pipeline
