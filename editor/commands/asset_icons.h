#pragma once

#include "render/assets/base/formats.h"

namespace sheen::editor {

/// A name for theme::icon().
constexpr const char* iconOfKind(assets::AssetKind kind) {
    switch (kind) {
    case assets::AssetKind::Material: return "material";
    case assets::AssetKind::Texture: return "image";
    case assets::AssetKind::Model: return "cube";
    case assets::AssetKind::Prefab: return "layers";
    case assets::AssetKind::UnityScene: return "sky";
    default: return "file-code";
    }
}

inline const char* iconOfFile(std::string_view path) {
    return assets::isGraph(path) ? "graph" : iconOfKind(assets::assetKindOf(path));
}

} // namespace sheen::editor
