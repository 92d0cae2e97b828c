#pragma once

#include <cstdint>
#include <string>

namespace sheen::cg {

struct Struct;

/// In order of promotion: mixing two gives the later one.
enum class Scalar : std::uint8_t { Bool, Int, Uint, Float };

/// How a float was spelled, or what a texture gives. On the desktop all are 32-bit; see formatOf.
enum class Precision : std::uint8_t {
    Literal, ///< Only for a phone: of a number without a suffix, which takes the precision of what it is used with.
    Fixed,
    Half,
    Full,
    Double,
};

enum class TypeKind : std::uint8_t {
    Invalid, ///< Of whatever had an error. It converts to and from anything, so errors do not cascade.
    Void,
    Scalar, ///< Also float1 and float1x1.
    Vector, ///< 2 to 4 `columns`.
    Matrix, ///< `rows` of `columns`. One of them may be 1.
    Array,  ///< `length` of `element`.
    Struct,
    Sampler,                ///< sampler2D and its kin: a texture of some `shape` together with its sampling settings.
    SamplerState,           ///< Settings alone.
    SamplerComparisonState, ///< Settings for a depth comparison.
    Texture,                ///< Texture2D<element> and its kin, by `shape`.
    RWTexture,
    Buffer,   ///< Buffer<element>, StructuredBuffer<element>, or ByteAddressBuffer with uint elements.
    RWBuffer, ///< Their RW, Append and Consume forms.
    PointStream,
    LineStream,
    TriangleStream,
    InputPatch, ///< `length` of `element`.
    OutputPatch,
};

enum class Shape : std::uint8_t {
    Line,
    LineArray,
    Flat, ///< Also samplerRECT.
    FlatArray,
    Multisampled,
    MultisampledArray,
    Volume,
    Cube,
    CubeArray,
};

/// A small value. What it points to lives as long as the module does.
struct Type {
    TypeKind kind = TypeKind::Invalid;
    Scalar scalar = Scalar::Float;
    Precision precision = Precision::Full;
    Shape shape = Shape::Flat;
    std::uint8_t rows = 1;
    std::uint8_t columns = 1;
    /// Spelled `sampler`, which serves as a Sampler of any shape and as a SamplerState.
    bool isBareSampler = false;
    int length = 0;
    const Type* element = nullptr;
    const Struct* structure = nullptr;

    bool isInvalid() const { return kind == TypeKind::Invalid; }
    bool isVoid() const { return kind == TypeKind::Void; }
    bool isScalar() const { return kind == TypeKind::Scalar; }
    bool isVector() const { return kind == TypeKind::Vector; }
    bool isMatrix() const { return kind == TypeKind::Matrix; }
    bool isArray() const { return kind == TypeKind::Array; }
    bool isStruct() const { return kind == TypeKind::Struct; }
    bool isNumeric() const { return isScalar() || isVector() || isMatrix(); }

    bool isStream() const {
        return kind == TypeKind::PointStream || kind == TypeKind::LineStream || kind == TypeKind::TriangleStream;
    }
    bool isPatch() const { return kind == TypeKind::InputPatch || kind == TypeKind::OutputPatch; }

    /// A sampler, texture, buffer, stream or patch.
    bool isObject() const { return !isInvalid() && !isVoid() && !isNumeric() && !isArray() && !isStruct(); }

    /// How many scalars a numeric type has.
    int size() const { return rows * columns; }

    Type withScalar(Scalar other) const;

    /// Ignores precision and `isBareSampler`.
    bool operator==(const Type& other) const;
};

constexpr Type voidType{TypeKind::Void};

/// A scalar if `columns` is 1.
constexpr Type vectorType(Scalar scalar, int columns) {
    return {.kind = columns == 1 ? TypeKind::Scalar : TypeKind::Vector,
            .scalar = scalar,
            .columns = static_cast<std::uint8_t>(columns)};
}

constexpr Type scalarType(Scalar scalar) {
    return vectorType(scalar, 1);
}

/// A scalar if it has one cell.
constexpr Type matrixType(Scalar scalar, int rows, int columns) {
    return {.kind = rows * columns == 1 ? TypeKind::Scalar : TypeKind::Matrix,
            .scalar = scalar,
            .rows = static_cast<std::uint8_t>(rows),
            .columns = static_cast<std::uint8_t>(columns)};
}

/// How many scalars and objects the type holds, through all its arrays and structs.
std::int64_t flatSize(const Type& type);

/// How many coordinates say where to sample, not counting an array's layer.
int dimensions(Shape shape);

bool isLayered(Shape shape);

/// As an author would write it: "half3", "float4x4", "v2f[3]", "Texture2D<float4>".
std::string toString(const Type& type);

} // namespace sheen::cg
