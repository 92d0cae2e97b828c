#pragma once

#include "render/assets/base/formats.h"
#include "render/assets/unity/mat_record.h"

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

/// The textures that a shader's .meta gives to its properties.
struct ShaderTextures {
    using List = std::vector<std::pair<std::string, AssetReference>>;

    List defaults;
    List nonModifiable;
};

std::string shaderMetaWith(const std::string& guid, const ShaderTextures& textures);

/// For a graph or a sub-graph.
std::string graphMeta(const std::string& guid, Format format);

std::string textMeta(const std::string& guid);

/// For a file in Unity's own format, whose main object has that id.
std::string nativeMeta(const std::string& guid, std::int64_t mainObject);

} // namespace sheen::assets
