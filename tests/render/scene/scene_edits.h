#pragma once

#include "render/scene/material_slots.h"

namespace sheen::test {

/// The first material of the object in that place.
inline assets::Material& materialOfObject(scene::Scene& scene, std::size_t index = 0) {
    return scene.materials.edit(scene.objects[index].materials[0]);
}

inline const assets::Material& materialOfObject(const scene::Scene& scene, std::size_t index = 0) {
    return scene.materials[scene.objects[index].materials[0]];
}

inline void setEffects(scene::Scene& scene, const std::vector<assets::Material>& materials) {
    scene.effects.clear();
    scene::removeUnusedMaterials(scene);
    for (const assets::Material& material : materials)
        scene::addEffect(scene, material);
}

} // namespace sheen::test
