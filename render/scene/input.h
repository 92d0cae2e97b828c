#pragma once

#include "render/assets/asset_store.h"
#include "render/scene/material_slots.h"

namespace sheen::scene {

struct LoadedInput {
    Scene scene;
    MaterialSlot subject; ///< The material that the input is about.
    Diagnostics warnings;
};

/// Opens a .shader, .mat, .sheenmat, scene, model or "preset:NAME". All but a scene get a default one.
/// A shader with errors still opens; rendering reports them. `stop` ends the wait for a model.
Result<LoadedInput> loadInput(const std::string& input, assets::AssetStore& store, const std::stop_token& stop = {});

/// Has the store load the textures that drawing the scene will ask for. Drawing reports what fails.
void preloadTextures(const Scene& scene, assets::AssetStore& store);

} // namespace sheen::scene
