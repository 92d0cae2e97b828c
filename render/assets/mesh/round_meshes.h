#pragma once

#include "render/assets/values/mesh.h"

// The sphere, the capsule and the cylinder, with Unity's sizes and UVs.
namespace sheen::assets {

enum class Detail { Smooth, Unity };

Mesh sphereMesh(Detail detail);
Mesh capsuleMesh(Detail detail);
Mesh cylinderMesh(Detail detail);

} // namespace sheen::assets
