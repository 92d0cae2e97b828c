#pragma once

#include "render/compiler/source/source_file.h"

#include <array>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace sheen::lab {

enum class PropertyType {
    Float,
    Range,
    Int,
    Integer,
    Color,
    Vector,
    Texture2D,
    Texture3D,
    Cube,
    Texture2DArray,
    CubeArray,
    AnyTexture
};

/// [Name(argument, ...)] before a property.
struct Attribute {
    std::string name;
    std::vector<std::string> arguments;

    bool operator==(const Attribute&) const = default;
};

struct Property {
    std::string name;
    std::string label;
    PropertyType type = PropertyType::Float;
    std::vector<Attribute> attributes;
    std::array<float, 4> defaultValue{}; ///< A number uses the first element.
    std::string defaultTexture;          ///< "white", "bump" and so on.
    float minimum = 0;
    float maximum = 1;
    Span nameSpan;
    Span defaultSpan;

    bool isNumber() const { return type < PropertyType::Color; }
    bool isTexture() const { return type >= PropertyType::Texture2D; }
    const Attribute* attribute(std::string_view attributeName) const;
};

/// For each name, its place in a list of properties. The names lie in the source file.
using PropertyIndex = std::unordered_map<std::string_view, std::size_t>;

} // namespace sheen::lab
