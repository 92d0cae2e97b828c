#pragma once

#include "render/assets/unity/unity_file.h"

namespace sheen::assets {

bool isBinaryAsset(std::string_view bytes);

/// Reads a serialised file of format 9 (Unity 3.5) or later through its type trees. See UnityFile::open().
Result<UnityFile> openBinaryAsset(std::string_view bytes, const std::string& path);

} // namespace sheen::assets
