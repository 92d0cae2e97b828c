#pragma once

#include "render/scene/scene.h"

namespace sheen::scene {

/// What two versions of a scene differ in, and no more: an undo step, and what a change signal tells.
struct Changes {
    std::optional<BeforeAndAfter<Settings>> settings;
    std::optional<BeforeAndAfter<Camera>> camera;
    std::optional<BeforeAndAfter<float>> time;
    TableChanges<Light> lights;
    TableChanges<Object> objects;
    TableChanges<ReflectionProbe> probes;
    TableChanges<Effect> effects;
    TableChanges<assets::Material> materials;

    bool empty() const { return isTuning() && materials.empty(); }
    /// Whether nothing differs but the values of materials.
    bool isTuning() const;
    /// Whether every slot holds the material that it held, and each of those keeps its shader and its file.
    bool keepsMaterials() const;
};

Changes changesBetween(const Scene& before, const Scene& after);

/// Takes the scene to one side of the changes from the other.
void apply(Scene& scene, const Changes& changes, Side side);

/// A scene that was read from a file again, with the ids that its things have in `known`. Files hold no ids, so a
/// thing is taken for the one in its place, and a material for one from the same file.
Scene withIdsOf(const Scene& fresh, const Scene& known);

} // namespace sheen::scene
