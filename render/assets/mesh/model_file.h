#pragma once

#include "render/assets/values/mesh.h"
#include "render/compiler/source/diagnostic.h"

namespace sheen::assets {

/// Every mesh of a model file, placed as its nodes say and merged, with one submesh for each material.
///
/// A damaged file can crash assimp, hang it or have it take all memory, so a second copy of this program does the
/// reading. The wait for it ends early if the calling QThread is asked to stop.
Result<Mesh> readModel(const std::string& path);

/// The first thing that main() calls. In a copy of the program that readModel() started, it does not return.
void serveModelReading(int argc, char** argv);

} // namespace sheen::assets
