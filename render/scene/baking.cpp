#include "render/scene/baking.h"

#include <algorithm>

namespace sheen::scene {
namespace {

bool isBaked(const Light& light) {
    return light.effectiveMode() != LightMode::Realtime;
}

bool holdsAnythingBaked(const Scene& scene, ObjectId holder) {
    const auto isInside = [&](ObjectId parent) { return parent && isWithin(scene, parent, holder); };
    return std::ranges::any_of(scene.objects,
                               [&](const Object& object) { return object.isStatic && isInside(object.parent); }) ||
           std::ranges::any_of(scene.lights,
                               [&](const Light& light) { return isBaked(light) && isInside(light.parent); });
}

bool changesStaticGeometry(const Scene& scene, const TableChanges<Object>::Row& row) {
    if (!row.before || !row.after)
        return (row.before ? row.before : row.after)->isStatic;
    const auto placeOf = [](const Object& object) { return std::tie(object.transform, object.parent, object.enabled); };
    const auto shapeOf = [](const Object& object) {
        return std::tie(object.mesh, object.part, object.visible, object.isStatic, object.lightmapScale,
                        object.castShadows);
    };
    const bool isMoved = placeOf(*row.before) != placeOf(*row.after);
    if (row.before->isStatic || row.after->isStatic)
        return isMoved || shapeOf(*row.before) != shapeOf(*row.after);
    return isMoved && holdsAnythingBaked(scene, row.id);
}

bool changesBakedLamp(const TableChanges<Light>::Row& row) {
    if (!row.before || !row.after)
        return isBaked(*(row.before ? row.before : row.after));
    Light renamed = *row.before;
    renamed.name = row.after->name;
    return (isBaked(renamed) || isBaked(*row.after)) && renamed != *row.after;
}

} // namespace

bool needsBake(const Baking& baking, const Object& object) {
    return object.isStatic && object.enabled && object.visible && object.hasGeometry() &&
           (!baking.unityData() || (object.lightmapScale > 0 && !baking.unityLightmapOf(object)));
}

bool needsBake(const Scene& scene) {
    return scene.baking.enabled && scene.picture.empty() &&
           std::ranges::any_of(scene.objects, [&](const Object& object) { return needsBake(scene.baking, object); });
}

bool hasBakedLight(const Scene& scene) {
    return scene.baking.unityData() || needsBake(scene);
}

bool takesPartInBake(const Object& object, const Placement& placement) {
    // Embree takes coordinates up to about 1e18.
    constexpr float farthest = 1e15f;
    return object.isStatic && !placement.moves && glm::length(placement.matrix * glm::vec4(1)) < farthest;
}

bool changesBakedLight(const Scene& scene, const Changes& changes) {
    const auto& settings = changes.settings;
    return (settings &&
            (settings->before.ambient != settings->after.ambient || settings->before.sky != settings->after.sky)) ||
           changes.materials.touches(scene.sky) || std::ranges::any_of(changes.lights.rows, changesBakedLamp) ||
           std::ranges::any_of(changes.objects.rows,
                               [&](const auto& row) { return changesStaticGeometry(scene, row); });
}

} // namespace sheen::scene
