#pragma once

#include "render/scene/material_slots.h"

namespace sheen::editor {

/// The one thing that is picked in the scene.
using Selection = std::variant<std::monostate, scene::ObjectId, scene::LightId, scene::ReflectionProbeId,
                               scene::EffectId, scene::Sky>;

/// Calls `visit` with the id of an object, a light or a probe that the scene has. For all else it gives a default.
template <class Visit>
auto visitNode(const scene::Scene& scene, Selection selection, Visit visit) {
    if (const auto id = scene::idOf<scene::Object>(selection); scene.objects.find(id))
        return visit(id);
    if (const auto id = scene::idOf<scene::Light>(selection); scene.lights.find(id))
        return visit(id);
    if (const auto id = scene::idOf<scene::ReflectionProbe>(selection); scene.probes.find(id))
        return visit(id);
    return decltype(visit(scene::ObjectId()))();
}

inline bool isNode(const scene::Scene& scene, Selection selection) {
    return visitNode(scene, selection, [](auto) { return true; });
}

/// The first slot of an object, an effect or the sky; else none.
inline scene::MaterialSlot slotOf(Selection selection) {
    if (selection == Selection(scene::Sky()))
        return {scene::Sky()};
    if (const scene::EffectId effect = scene::idOf<scene::Effect>(selection))
        return {effect};
    return {scene::idOf<scene::Object>(selection)};
}

} // namespace sheen::editor
