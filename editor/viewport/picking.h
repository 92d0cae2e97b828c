#pragma once

#include "editor/viewport/view_geometry.h"
#include "render/assets/asset_store.h"
#include "render/scene/material_slots.h"

namespace sheen::editor {

/// The slot of the nearest triangle along the ray that the camera can see. It may wait for the store.
scene::MaterialSlot slotAlong(const Ray& ray, const scene::Scene& scene, assets::AssetStore& store);

} // namespace sheen::editor
