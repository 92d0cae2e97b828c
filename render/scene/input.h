#pragma once

#include "render/assets/asset_store.h"
#include "render/scene/camera_setup.h"
#include "render/scene/material_slots.h"

namespace sheen::scene {

struct LoadedInput {
    Scene scene;
    MaterialSlot subject; ///< The material that the input is about.
    Diagnostics warnings; ///< An error among them is about a part of a Unity scene, the rest of which has opened.
    std::vector<CameraSetup> cameras;  ///< Those of a Unity scene or prefab.
    std::optional<std::size_t> camera; ///< The one that `scene` has.
    std::optional<Camera> focused;     ///< That camera, framing what LoadOptions::focus asked for.
};

struct LoadOptions {
    /// A material or a shader. The first object that has it becomes the subject.
    std::string focus;
    std::stop_token stop;
    std::function<void(float)> progress; ///< Hears the share done, for what can take long.
};

/// Opens a .shader, .mat, .sheenmat, scene, .unity, .prefab, model or "preset:NAME". All but a scene get a default one.
/// A shader with errors still opens; rendering reports them.
Result<LoadedInput> loadInput(const std::string& input, assets::AssetStore& store, const LoadOptions& options = {});

/// Sets the subject and the focused camera as LoadOptions::focus does.
void focusOn(LoadedInput& loaded, const std::string& focus, assets::AssetStore& store);

/// Whether the input brings its own objects and materials, as a scene, a prefab or a model does.
bool isWholeScene(const std::string& input);

} // namespace sheen::scene
