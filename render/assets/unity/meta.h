#pragma once

#include "render/assets/texture/import_settings.h"
#include "render/assets/unity/node.h"

#include <optional>
#include <string>

// The .meta file that Unity keeps beside each asset. The readers take the asset's path, and give Unity's defaults
// where there is no readable .meta.
namespace sheen::assets {

std::string metaPathOf(const std::string& asset);

std::optional<std::string> guidOf(const std::string& asset);
std::optional<std::string> guidInMeta(std::string_view text);

ImportSettings readImportSettings(const std::string& asset);

/// `wrap` is what old files have in place of `wrapU` and `wrapV`.
Sampling samplingOf(const UnityNode& filter, const UnityNode& wrap, const UnityNode& wrapU, const UnityNode& wrapV,
                    const UnityNode& anisotropy);

struct ModelSettings {
    float scale = 1;
    bool useFileScale = true;
    float smoothingAngle = 60; ///< Degrees, for a model without normals.
};

ModelSettings readModelSettings(const std::string& asset);

std::string textureMeta(const std::string& guid, const ImportSettings& settings);

/// For a shader or an include.
std::string shaderMeta(const std::string& guid);

/// For a file in Unity's own format, whose main object has that id.
std::string nativeMeta(const std::string& guid, std::int64_t mainObject);

} // namespace sheen::assets
