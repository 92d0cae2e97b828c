#pragma once

#include "render/assets/values/texture.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

// Our own stand-ins for the textures that come with Unity. A source names one as it would a generator.
namespace sheen::assets {

struct BuiltinTexture {
    std::string_view name;
    std::string_view guid;
    std::int64_t fileId;
    Texture (*paint)();
    bool hasSprite = false; ///< Its sprite has the next id.
};

std::span<const BuiltinTexture> builtinTextures();

std::optional<Texture> builtinTexture(std::string_view name);

} // namespace sheen::assets
