#pragma once

#include "render/assets/asset_store.h"
#include "render/scene/changes.h"

// A material's file is one thing, however many scenes and rows use it. Only a scene's overrides are its own.
namespace sheen::editor {

/// What each file is to hold, by its path.
using MaterialFiles = std::map<std::string, assets::Material>;

/// Whether the path is that of a .mat or .sheenmat on disk.
bool isMaterialFile(const std::string& path);

/// The files whose contents the changes alter, as they are afterwards.
MaterialFiles editedFiles(const scene::Changes& changes);
/// Gives their contents to the scene's materials from those files.
void shareFiles(const MaterialFiles& files, scene::Scene& scene);
/// Marks what the scene's materials do not have in common with their files on disk.
void markOverrides(scene::Scene& scene, assets::AssetStore& store);

} // namespace sheen::editor
