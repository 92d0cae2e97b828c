#pragma once

#include "render/assets/material/material.h"
#include "render/assets/unity/mat_record.h"

#include <string>
#include <vector>

// The textures that a shader's .meta file, or a graph, gives to its properties.
namespace sheen::assets {

class AssetStore;

struct ImporterTexture {
    std::string property;
    bool isNonModifiable = false; ///< Which of a .meta file's two lists has it, or would.
    AssetReference reference;
    Result<TextureSource> source;
    Location location;
};

/// The entries that name a texture and one of the shader's properties.
std::vector<ImporterTexture> readImporterTextures(const std::string& shaderPath, AssetStore& store);

/// Sets the material's `importerTextures`, and warns of each that it needs and the project lacks.
void applyImporterTextures(Material& material, AssetStore& store, Diagnostics& warnings);

} // namespace sheen::assets
