#pragma once

#include "render/assets/asset_store.h"
#include "render/scene/scene.h"

namespace sheen::scene {

/// Names one of a scene's materials.
struct MaterialSlot {
    enum class Holder { Object, Effect, Sky };

    Holder holder = Holder::Object;
    int index = 0;
    int submesh = 0;

    bool operator==(const MaterialSlot&) const = default;
};

/// Null when the scene has no such slot.
const assets::Material* materialAt(const Scene& scene, MaterialSlot slot);
assets::Material* materialAt(Scene& scene, MaterialSlot slot);

/// Every slot: the objects' in order, then the effects', then the sky's.
std::vector<MaterialSlot> materialSlots(const Scene& scene);

struct LoadedInput {
    Scene scene;
    MaterialSlot subject; ///< The material that the input is about.
    Diagnostics warnings;
};

/// Opens a .shader, .mat, .sheenmat, scene, model or "preset:NAME". All but a scene get a default one.
/// A shader with errors still opens; rendering reports them.
Result<LoadedInput> loadInput(const std::string& input, assets::AssetStore& store);

/// Has the store load the textures that drawing the scene will ask for. Drawing reports what fails.
void preloadTextures(const Scene& scene, assets::AssetStore& store);

} // namespace sheen::scene
