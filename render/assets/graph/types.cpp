#include "render/assets/graph/types.h"

#include <algorithm>
#include <iterator>

namespace sheen::assets::graph {
namespace {

constexpr std::string_view typeNames[] = {"bool",
                                          "float",
                                          "float2",
                                          "float3",
                                          "float4",
                                          "float2x2",
                                          "float3x3",
                                          "float4x4",
                                          "UnityTexture2D",
                                          "UnityTexture2DArray",
                                          "UnityTexture3D",
                                          "UnityTextureCube",
                                          "UnitySamplerState",
                                          "Gradient"};

} // namespace

std::string nameOf(Type type, bool isHalf) {
    std::string name(typeNames[static_cast<std::size_t>(type == Type::Other ? Type::Float : type)]);
    return isHalf && name.starts_with("float") ? name.replace(0, 5, "half") : name;
}

std::optional<Type> typeNamed(std::string_view name) {
    const auto* found = std::ranges::find(typeNames, name);
    return found == std::end(typeNames) ? std::nullopt : std::optional(static_cast<Type>(found - typeNames));
}

} // namespace sheen::assets::graph
