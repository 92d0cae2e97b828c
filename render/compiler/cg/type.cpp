#include "render/compiler/cg/type.h"

#include "render/compiler/cg/tree.h"

#include <fmt/core.h>

#include <array>

namespace sheen::cg {
namespace {

std::string_view scalarSpelling(const Type& type) {
    constexpr std::array<std::string_view, 3> whole{"bool", "int", "uint"};
    constexpr std::array<std::string_view, 5> floats{"float", "fixed", "half", "float", "double"};
    return type.scalar == Scalar::Float ? floats[static_cast<std::size_t>(type.precision)]
                                        : whole[static_cast<std::size_t>(type.scalar)];
}

std::string_view shapeSpelling(Shape shape) {
    constexpr std::array<std::string_view, 9> names{"1D",        "1DArray", "2D",   "2DArray",  "2DMS",
                                                    "2DMSArray", "3D",      "Cube", "CubeArray"};
    return names[static_cast<std::size_t>(shape)];
}

std::string arraySpelling(const Type& type) {
    std::string lengths;
    const Type* inner = &type;
    for (; inner->isArray(); inner = inner->element)
        lengths += fmt::format("[{}]", inner->length);
    return toString(*inner) + lengths;
}

} // namespace

Type Type::withScalar(Scalar other) const {
    Type result = *this;
    if (other != scalar)
        result.precision = Precision::Full;
    result.scalar = other;
    return result;
}

bool Type::operator==(const Type& other) const {
    return kind == other.kind && scalar == other.scalar && shape == other.shape && rows == other.rows &&
           columns == other.columns && length == other.length && structure == other.structure &&
           (element == other.element || (element && other.element && *element == *other.element));
}

std::int64_t flatSize(const Type& type) {
    if (type.isNumeric())
        return type.size();
    if (type.isArray())
        return type.length * flatSize(*type.element);
    if (type.isStruct())
        return type.structure->flatSize;
    return type.isObject() ? 1 : 0;
}

int dimensions(Shape shape) {
    if (shape <= Shape::LineArray)
        return 1;
    return shape < Shape::Volume ? 2 : 3;
}

bool isLayered(Shape shape) {
    return shape == Shape::LineArray || shape == Shape::FlatArray || shape == Shape::MultisampledArray ||
           shape == Shape::CubeArray;
}

std::string toString(const Type& type) {
    const auto holding = [&](std::string_view name, std::string_view shape = {}) {
        return fmt::format("{}{}<{}>", name, shape, type.element ? toString(*type.element) : "float4");
    };
    switch (type.kind) {
    case TypeKind::Invalid: return "?";
    case TypeKind::Void: return "void";
    case TypeKind::Scalar: return std::string(scalarSpelling(type));
    case TypeKind::Vector: return fmt::format("{}{}", scalarSpelling(type), type.columns);
    case TypeKind::Matrix: return fmt::format("{}{}x{}", scalarSpelling(type), type.rows, type.columns);
    case TypeKind::Array: return arraySpelling(type);
    case TypeKind::Struct: return type.structure->name.empty() ? "struct" : std::string(type.structure->name);
    case TypeKind::Sampler:
        return type.shape == Shape::Cube ? "samplerCUBE" : fmt::format("sampler{}", shapeSpelling(type.shape));
    case TypeKind::SamplerState: return "SamplerState";
    case TypeKind::SamplerComparisonState: return "SamplerComparisonState";
    case TypeKind::Texture: return holding("Texture", shapeSpelling(type.shape));
    case TypeKind::RWTexture: return holding("RWTexture", shapeSpelling(type.shape));
    case TypeKind::Buffer: return holding("StructuredBuffer");
    case TypeKind::RWBuffer: return holding("RWStructuredBuffer");
    case TypeKind::PointStream: return holding("PointStream");
    case TypeKind::LineStream: return holding("LineStream");
    case TypeKind::TriangleStream: return holding("TriangleStream");
    case TypeKind::InputPatch: return fmt::format("InputPatch<{}, {}>", toString(*type.element), type.length);
    case TypeKind::OutputPatch: return fmt::format("OutputPatch<{}, {}>", toString(*type.element), type.length);
    }
    return {};
}

} // namespace sheen::cg
