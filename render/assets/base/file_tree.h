#pragma once

#include "render/assets/base/codes.h"

#include <string>
#include <string_view>

namespace sheen::assets {

Result<void> createFolders(const std::string& folder);

/// Writes atomically, after creating the folders that lead to the file.
Result<void> writeWithFolders(const std::string& path, std::string_view bytes);

/// Whether `path` is below `folder`, with no link on the way that could lead out of it.
bool staysInside(const std::string& path, const std::string& folder);

/// The file's name without its last extension.
std::string stemOf(const std::string& path);

} // namespace sheen::assets
