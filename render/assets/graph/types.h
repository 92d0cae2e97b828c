#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sheen::assets::graph {

/// What an edge carries.
enum class Type : std::uint8_t {
    Bool,
    Float,
    Float2,
    Float3,
    Float4,
    Matrix2,
    Matrix3,
    Matrix4,
    Texture2D,
    Texture2DArray,
    Texture3D,
    Cubemap,
    Sampler,
    Gradient,
    Other, ///< Of a part of a formula, or of a slot that Sheen does not know.
};

constexpr bool isVector(Type type) {
    return type <= Type::Float4;
}

constexpr bool isMatrix(Type type) {
    return type >= Type::Matrix2 && type <= Type::Matrix4;
}

constexpr bool isTexture(Type type) {
    return type >= Type::Texture2D && type <= Type::Cubemap;
}

/// A vector's components or a matrix's rows, else 1.
constexpr int widthOf(Type type) {
    if (isMatrix(type))
        return 2 + static_cast<int>(type) - static_cast<int>(Type::Matrix2);
    return isVector(type) && type != Type::Bool ? static_cast<int>(type) : 1;
}

constexpr Type vectorOf(int width) {
    return static_cast<Type>(width);
}

constexpr Type matrixOf(int width) {
    return static_cast<Type>(static_cast<int>(Type::Matrix2) + (width < 2 ? 0 : width - 2));
}

/// As HLSL spells it.
std::string nameOf(Type type, bool isHalf = false);
std::optional<Type> typeNamed(std::string_view name);

} // namespace sheen::assets::graph
