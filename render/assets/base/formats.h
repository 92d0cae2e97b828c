#pragma once

#include <string>
#include <string_view>
#include <vector>

// The one place that knows what a name's extension means.
namespace sheen::assets {

/// The groups in which a project's files are listed and offered. A Sheen scene and a preset are not among a project's
/// assets.
enum class AssetKind { Shader, SubGraph, Include, Material, Texture, Model, Package, UnityScene, Prefab, Other };

enum class Format {
    Unknown,
    Preset, ///< Only an Input can be one.
    Scene,
    ShaderLab,
    ShaderGraph,
    SubGraph,
    Include,
    Mat,
    Sheenmat,
    Package,
    UnityScene,
    Prefab,
    Png,
    Jpeg,
    Exr,
    Gif,
    OtherImage, ///< One that is read, by its contents, but never written.
    Cubemap,
    NativeAsset, ///< Unity's own form for any object, which may be a texture.
    Fbx,
    Obj,
    Gltf, ///< VRM too.
    OtherModel,
    Mp4,
    WebM
};

// Both go by the extension alone, in any letter case.
Format formatOf(std::string_view path);
AssetKind assetKindOf(std::string_view path);

// Both are in lower case, without the dot, and have the usual one first.
std::vector<std::string_view> extensionsOf(Format format);
std::vector<std::string_view> extensionsOf(AssetKind kind);

/// Whether it is a .shadergraph or a .shadersubgraph file.
bool isGraph(std::string_view path);

/// Whether it can be drawn by itself: a shader, or a sub-graph, which is previewed.
bool loadsAsShader(std::string_view path);

/// Whether it is a .unity or a .prefab file.
bool isUnityHierarchy(std::string_view path);

constexpr std::string_view presetPrefix = "preset:";

/// Whether the input has the form "preset:NAME".
bool isPresetInput(std::string_view input);

/// What the user has named to be opened.
struct Input {
    /// Takes a path, which need not exist, or "preset:NAME".
    explicit Input(const std::string& typed);

    std::string name; ///< The absolute path, or "preset:NAME".
    Format format = Format::Preset;
    AssetKind kind = AssetKind::Other;

    bool operator==(const Input&) const = default;
};

} // namespace sheen::assets
