#pragma once

#include "render/assets/mesh/mesh.h"

namespace sheen::assets {

/// Adds what a mesh of positions, normals and indices lacks: the first UV set, tangents, a submesh and bounds.
void completeMesh(Mesh& mesh);

} // namespace sheen::assets
