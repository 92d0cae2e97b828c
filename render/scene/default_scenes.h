#pragma once

#include "render/scene/input.h"

namespace sheen::scene {

/// A built-in shader, by its Unity name, with its default values.
assets::Material builtinMaterial(const std::string& shaderName, assets::AssetStore& store);

/// A skybox that shows a cubemap or panorama.
assets::Material skyMaterial(assets::TextureSource texture, assets::AssetStore& store);

/// The scene that suits the material's shader: a lit mesh, an image effect over a still life, or a sky.
LoadedInput showMaterial(assets::Material material, assets::AssetStore& store);

/// The material on a mesh, in a studio.
LoadedInput showOnMesh(assets::Material material, assets::AssetStore& store);

/// Gives the object another mesh, scaled and moved to take the place of the one it has.
Result<void> swapMesh(Object& object, const std::string& mesh, assets::AssetStore& store);

} // namespace sheen::scene
