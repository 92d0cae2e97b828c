#pragma once

#include "render/assets/mesh/fbx/fbx_document.h"

namespace sheen::assets::fbx {

struct Geometry {
    Mesh mesh;                           ///< It has a vertex for each corner of each polygon.
    std::vector<int> materials;          ///< For each submesh, a place among the node's materials.
    std::vector<const Object*> bones;    ///< For each bind pose.
    std::vector<const Object*> channels; ///< For each blend shape, what holds its weight; null before FBX 7.2.
};

/// `object` is a Geometry or, in FBX 6, a Model. Its node has that many materials. Throws ModelFault.
Geometry readGeometry(const Object& object, int materialCount);

} // namespace sheen::assets::fbx
