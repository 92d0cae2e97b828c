#include "render/pipeline/light_roles.h"

#include "render/pipeline/lighting/light_ranking.h"

namespace sheen::pipeline {

std::vector<LightRole> lightRoles(const scene::Scene& scene, const Rendering& rendering, int object) {
    std::vector<LightRole> roles(scene.lights.size(), LightRole::Off);
    if (object < 0 || object >= static_cast<int>(rendering.objects.size()))
        return roles;
    const ObjectReport& report = rendering.objects[object];
    const std::vector<Light> lights = activeLights(scene, scene.time);
    const bool deferred = report.route == Route::Deferred || report.route == Route::Prepass;
    for (const Light& light : lights) {
        const LightRole inReach = deferred ? LightRole::Deferred : LightRole::Unused;
        roles[light.index] = light.reaches(report.bounds) ? inReach : LightRole::OutOfReach;
    }
    if (report.route == Route::VertexLit) {
        for (const Light* light : vertexLitLights(lights, report.bounds))
            roles[light->index] = LightRole::PerVertex;
    } else if (report.route == Route::Forward) {
        const Light* main = mainLight(lights);
        const LightGroups groups = groupLights(lights, main, report, scene.pixelLightCount);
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
