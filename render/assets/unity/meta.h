#pragma once

#include "render/assets/unity/node.h"

#include <optional>
#include <string>

// The .meta file that Unity keeps beside each asset. The readers take the asset's path, and give Unity's defaults
// where there is no readable .meta.
namespace sheen::assets {

std::string metaPathOf(const std::string& asset);

std::optional<std::string> guidOf(const std::string& asset);
std::optional<std::string> guidInMeta(std::string_view text);

/// The section of that name, such as "ModelImporter", or a missing node.
UnityNode readImporter(const std::string& asset, std::string_view importer);

/// For a shader or an include.
std::string shaderMeta(const std::string& guid);

/// For a file in Unity's own format, whose main object has that id.
std::string nativeMeta(const std::string& guid, std::int64_t mainObject);

} // namespace sheen::assets
