#pragma once

#include "render/assets/unity/mat_record.h"
#include "render/assets/values/sprite.h"

namespace sheen::assets {

/// The sprites that the .meta file of a picture cuts from it, by fileID.
Result<std::map<std::int64_t, Sprite>> readSprites(const std::string& path);

/// The stand-in for one of the sprites that come with Unity.
std::optional<Sprite> builtinSprite(const AssetReference& reference);

} // namespace sheen::assets
