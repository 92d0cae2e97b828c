#include "render/assets/asset_kind.h"

#include "render/compiler/source/text.h"

namespace sheen::assets {

std::span<const std::string_view> extensionsOf(AssetKind kind) {
    static constexpr std::string_view shaders[] = {"shader"};
    static constexpr std::string_view includes[] = {"cginc", "hlsl", "glslinc", "cg"};
    static constexpr std::string_view materials[] = {"mat", "sheenmat"};
    static constexpr std::string_view textures[] = {"png", "jpg", "jpeg", "tga", "tif", "tiff",
                                                    "psd", "bmp", "gif",  "hdr", "exr", "cubemap"};
    static constexpr std::string_view models[] = {"fbx", "obj", "gltf", "glb", "dae", "ply", "stl", "3ds"};
    static constexpr std::string_view packages[] = {"unitypackage"};
    switch (kind) {
    case AssetKind::Shader: return shaders;
    case AssetKind::Include: return includes;
    case AssetKind::Material: return materials;
    case AssetKind::Texture: return textures;
    case AssetKind::Model: return models;
    case AssetKind::Package: return packages;
    case AssetKind::Other: break;
    }
    return {};
}

AssetKind assetKindOf(std::string_view path) {
    const std::size_t dot = path.rfind('.');
    if (dot == std::string_view::npos)
        return AssetKind::Other;
    const std::string extension = lowerCase(path.substr(dot + 1));
    for (const AssetKind kind : {AssetKind::Texture, AssetKind::Material, AssetKind::Shader, AssetKind::Include,
                                 AssetKind::Model, AssetKind::Package}) {
        for (const std::string_view candidate : extensionsOf(kind)) {
            if (candidate == extension)
                return kind;
        }
    }
    return AssetKind::Other;
}

} // namespace sheen::assets
