#pragma once

#include <span>
#include <string_view>

namespace sheen::assets {

enum class AssetKind { Shader, Include, Material, Texture, Model, Package, Other };

/// By the extension alone, in any letter case.
AssetKind assetKindOf(std::string_view path);

/// Lower case, without the dot: for file dialogs.
std::span<const std::string_view> extensionsOf(AssetKind kind);

} // namespace sheen::assets
