#pragma once

#include "render/assets/base/progress.h"
#include "render/assets/values/mesh.h"

namespace sheen::assets {

/// Every mesh of a model file, placed as its nodes say and merged, with one submesh for each material.
///
/// A damaged file can crash assimp, hang it or have it take all memory, so a second copy of this program does the
/// reading. The wait for it also ends early if the calling QThread is interrupted.
Result<Mesh> readModel(const std::string& path, const std::stop_token& stop = {});

/// The first thing that main() calls. In a copy of the program that readModel() started, it does not return.
void serveModelReading(int argc, char** argv);

} // namespace sheen::assets
