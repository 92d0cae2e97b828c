#pragma once

#include "render/assets/mesh/source_model.h"

// Debian's assimp refuses FBX 6, which many Unity projects hold, fails on many files' animations, and cannot give
// Unity's pivots.
namespace sheen::assets::fbx {

/// FBX 6 and 7, binary or text. Throws ModelFault.
SourceModel readModel(std::string_view bytes, const WorkNotice& notice);

} // namespace sheen::assets::fbx
