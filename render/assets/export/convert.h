#pragma once

#include "render/assets/export/export.h"

#include <string>

namespace sheen::assets {

struct Conversion {
    Material material;   ///< With the new shader, and all else as it was.
    ExportReport report; ///< `main` is the shader. The warnings name the edited includes that were kept.
};

/// Where the shader of a graph normally goes: beside it, under a name that no file has yet.
std::string convertedShaderPath(const std::string& graph);

/// Writes the material's graph as the .shader file `path`, which it replaces, with its includes and .meta files. An
/// include that has been edited is kept. All outputs are checked before any is written, and a graph with errors is
/// refused. The material's own file is not written.
Result<Conversion> convertToShader(const Material& material, const std::string& path, AssetStore& store,
                                   const ExportOptions& options = {});

} // namespace sheen::assets
