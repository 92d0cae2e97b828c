#pragma once

#include "render/assets/values/mesh.h"

namespace sheen::assets {

/// A shape for judging materials, about one unit across: a ball cradled in an open shell, on a turned foot.
Mesh showcaseMesh();

} // namespace sheen::assets
