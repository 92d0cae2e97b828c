#pragma once

#include "render/scene/changes.h"
#include "render/scene/hierarchy.h"

namespace sheen::scene {

/// Whether it is static, and has no lightmap of Unity's.
bool needsBake(const Baking& baking, const Object& object);
/// Whether some object does, so that Sheen bakes.
bool needsBake(const Scene& scene);

/// Whether its baked lights are in lightmaps. Where nothing is baked they shine in real time, as in Unity.
bool hasBakedLight(const Scene& scene);

/// What moves cannot be baked, even if it is marked static.
bool takesPartInBake(const Object& object, const Placement& placement);

/// Whether the changes, which led to `scene`, move or alter a static object, a light that is baked, or the sky.
/// The materials of objects do not count.
bool changesBakedLight(const Scene& scene, const Changes& changes);

} // namespace sheen::scene
