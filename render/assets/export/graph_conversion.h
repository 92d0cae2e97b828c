#pragma once

#include "render/assets/export/bundle.h"

namespace sheen::assets {

enum class ConvertedAs {
    Part, ///< Of an export. If something else is at its path, it gets a numbered name.
    Main  ///< The bundle's last file, at a path that the user chose.
};

/// Adds the graph as a .shader file, with its includes, its textures and a sidecar if it needs one. Fails if the graph
/// has errors.
Result<const Bundle::File*> bundleConvertedGraph(const passes::Shader& graph, const std::string& path, Bundle& bundle,
                                                 ConvertedAs role);

} // namespace sheen::assets
