#pragma once

#include "render/assets/json/json.h"
#include "render/assets/json/json_output.h"
#include "render/assets/values/texture_source.h"

namespace sheen::assets {

/// A path, or an object with one of "path", "faces", "generator" and "ramp", and any sampling settings. The object
/// may also have the members in `alsoKnown`. Throws JsonError.
TextureSource readTextureSource(const Json& json, Diagnostics& warnings,
                                std::span<const std::string_view> alsoKnown = {});

/// A bare path where that says it all, else an object. Paths are made relative to `folder`.
JsonOutput toJson(const TextureSource& source, const std::string& folder);

} // namespace sheen::assets
