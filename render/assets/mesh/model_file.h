#pragma once

#include "render/assets/base/progress.h"
#include "render/assets/mesh/model.h"

namespace sheen::assets {

/// A model file as Unity would import it.
///
/// A damaged file can crash assimp, hang it or have it take all memory, so a second copy of this program does the
/// reading. The wait for it also ends early if the calling QThread is interrupted.
Result<Model> readModel(const std::string& path, const std::stop_token& stop = {});

/// The first thing that main() calls. In a copy of the program that readModel() started, it does not return.
void serveModelReading(int argc, char** argv);

} // namespace sheen::assets
