#pragma once

#include "render/assets/export/bundle.h"

namespace sheen::assets {

/// Adds the graph's file with its sub-graphs, Custom Function files and textures. Those of unconnected nodes travel
/// too, since Unity asks for them.
const Bundle::File& bundleGraph(const passes::Shader& shader, Bundle& bundle);

} // namespace sheen::assets
