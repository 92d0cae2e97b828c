#pragma once

#include "render/assets/asset_store.h"
#include "render/assets/output/input_files.h"

#include <map>
#include <string>
#include <vector>

namespace sheen::assets {

struct ExportReport {
    std::string main;               ///< The material, package or description that was written.
    std::vector<std::string> files; ///< All that was written.
    Diagnostics warnings;           ///< What could not travel, such as drivers, and files that were kept.
    /// Of a saved .mat: what the file cannot hold, such as "the driver of _Gloss", and the material without that.
    std::vector<std::string> losses;
    Material held;
};

struct ExportOptions {
    /// Of the material, as the user chose it: a .mat of that name is replaced. Empty takes materialName(), numbered if
    /// need be.
    std::string name;
    /// Textures that exist only in memory, such as baked probes, by the property that they fill.
    std::map<std::string, TexturePtr> bakedTextures;
    /// The scene file that the material was taken from, if any. The material's own file is then an input like any
    /// other.
    std::string scene;
    /// A graph travels as a .shader with its includes, and the material refers to that.
    bool convertsGraph = false;
    /// What must not be replaced, besides the files that the material uses.
    FileLister inputs;
    /// Heeded until the first file is written, so that an export happens whole or not at all.
    std::stop_token stop;
};

/// The name of the preset or of its copy's folder, or the stem of the file that the material came from.
std::string materialName(const Material& material);

// Each of these checks all of its outputs before it writes any. In a folder, a file is replaced only if it is an
// earlier export of the same thing, unedited; any other is kept, with a warning.

/// Writes NAME.mat with its shader, includes, textures and .meta files into `folder`, which is created.
Result<ExportReport> exportMat(const Material& material, const std::string& folder, AssetStore& store,
                               const ExportOptions& options = {});

/// The same files as one .unitypackage.
Result<ExportReport> exportPackage(const Material& material, const std::string& path, AssetStore& store,
                                   const ExportOptions& options = {});

/// Writes into `folder`, which is created, one GLSL file for each stage of each pass, and NAME.json to describe them.
/// The variant is that of the material's keywords together with `engineKeywords`.
Result<ExportReport> exportGlsl(const Material& material, const std::string& folder, AssetStore& store,
                                const passes::Keywords& engineKeywords = {}, const ExportOptions& options = {});

/// Saves as .sheenmat or .mat, by the extension. In a text file that exists, only the changed values are rewritten.
/// Textures that Unity could not otherwise reach become files beside it.
Result<ExportReport> saveMaterial(const Material& material, const std::string& path, AssetStore& store,
                                  const ExportOptions& options = {});

/// Whether the file is a binary .mat, which saveMaterial() would turn into text: ask first.
bool isBinaryMat(const std::string& path);

/// Writes a texture as .png or .exr (a cubemap as a strip of faces), with a .meta that makes Unity read it alike.
Result<void> saveTexture(const Texture& texture, const std::string& path, const InputFiles& inputs = {});

} // namespace sheen::assets
