#pragma once

#include "render/assets/mesh/source_model.h"

namespace sheen::assets {

/// Any format but FBX. `bytes` are those of the file at `path`. Throws ModelFault.
SourceModel readWithAssimp(std::string bytes, const std::string& path, const WorkNotice& notice);

} // namespace sheen::assets
