#pragma once

#include "render/assets/asset_store.h"

#include <map>
#include <string>
#include <vector>

namespace sheen::assets {

struct ExportReport {
    std::string main;               ///< The material, package or description that was written.
    std::vector<std::string> files; ///< All that was written.
    Diagnostics warnings;           ///< What could not travel, such as drivers.
};

struct ExportOptions {
    std::string name; ///< Of the material; empty takes materialName().
    /// Textures that exist only in memory, such as baked probes, by the property that they fill.
    std::map<std::string, TexturePtr> bakedTextures;
};

/// The preset's name, or the stem of the file that the material came from.
std::string materialName(const Material& material);

/// Writes NAME.mat with its shader, includes, textures and .meta files into `folder`, which is created.
Result<ExportReport> exportMat(const Material& material, const std::string& folder, AssetStore& store,
                               const ExportOptions& options = {});

/// The same files as one .unitypackage.
Result<ExportReport> exportPackage(const Material& material, const std::string& path, AssetStore& store,
                                   const ExportOptions& options = {});

/// Writes into `folder`, which is created, one GLSL file for each stage of each pass, and NAME.json to describe them.
/// The variant is that of the material's keywords together with `engineKeywords`.
Result<ExportReport> exportGlsl(const Material& material, const std::string& folder, AssetStore& store,
                                const passes::Keywords& engineKeywords = {});

/// Saves as .sheenmat or .mat, by the extension. In a text .mat that exists, only the changed values are rewritten.
/// Textures that Unity could not otherwise reach become files beside it.
Result<ExportReport> saveMaterial(const Material& material, const std::string& path, AssetStore& store);

/// Whether the file is a binary .mat, which saveMaterial() would turn into text: ask first.
bool isBinaryMat(const std::string& path);

/// Writes a texture as .png or .exr (a cubemap as a strip of faces), with a .meta that makes Unity read it alike.
Result<void> saveTexture(const Texture& texture, const std::string& path);

} // namespace sheen::assets
