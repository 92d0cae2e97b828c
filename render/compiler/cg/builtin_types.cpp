#include "render/compiler/cg/builtins.h"

#include <map>
#include <string>

namespace sheen::cg {
namespace {

using TypeTable = std::map<std::string, Type, std::less<>>;

constexpr Type defaultElement = vectorType(Scalar::Float, 4);
constexpr Type wordElement = scalarType(Scalar::Uint);

void addNumericTypes(TypeTable& table, std::string_view name, Scalar scalar, Precision precision = Precision::Full) {
    const auto add = [&](std::string spelling, Type type) {
        type.precision = precision;
        table.emplace(std::move(spelling), type);
    };
    add(std::string(name), scalarType(scalar));
    for (int rows = 1; rows <= 4; ++rows) {
        add(fmt::format("{}{}", name, rows), vectorType(scalar, rows));
        for (int columns = 1; columns <= 4; ++columns)
            add(fmt::format("{}{}x{}", name, rows, columns), matrixType(scalar, rows, columns));
    }
}

void addTextureTypes(TypeTable& table) {
    using enum Shape;
    // On a phone, Unity reads a texture at half precision unless it is told otherwise.
    const auto add = [&](std::string_view stem, std::string_view shapeName, Type type) {
        table[fmt::format("{}{}_float", stem, shapeName)] = type;
        type.precision = Precision::Half;
        table[fmt::format("{}{}", stem, shapeName)] = table[fmt::format("{}{}_half", stem, shapeName)] = type;
    };
    for (const auto& [name, shape] : std::initializer_list<std::pair<std::string_view, Shape>>{
             {"1D", Line}, {"2D", Flat}, {"RECT", Flat}, {"3D", Volume}, {"CUBE", Cube}}) {
        add("sampler", name, {.kind = TypeKind::Sampler, .shape = shape});
    }
    table["sampler"] = {.kind = TypeKind::Sampler, .precision = Precision::Half, .isBareSampler = true};
    constexpr std::string_view shapes[] = {"1D",        "1DArray", "2D",   "2DArray",  "2DMS",
                                           "2DMSArray", "3D",      "Cube", "CubeArray"};
    for (const std::string_view& name : shapes) {
        Type type{.kind = TypeKind::Texture, .shape = static_cast<Shape>(&name - shapes), .element = &defaultElement};
        add("Texture", name, type);
        type.kind = TypeKind::RWTexture;
        table[fmt::format("RWTexture{}", name)] = type;
    }
    table["texture"] = table["texture2D"] = table["Texture2D"];
    table["texture3D"] = table["Texture3D"];
    table["textureCUBE"] = table["TextureCube"];
}

const TypeTable& typeTable() {
    static const TypeTable types = [] {
        TypeTable table;
        addNumericTypes(table, "bool", Scalar::Bool);
        for (const std::string_view name : {"int", "min12int", "min16int"})
            addNumericTypes(table, name, Scalar::Int);
        for (const std::string_view name : {"uint", "dword", "min16uint"})
            addNumericTypes(table, name, Scalar::Uint);
        for (const std::string_view name : {"fixed", "min10float"})
            addNumericTypes(table, name, Scalar::Float, Precision::Fixed);
        for (const std::string_view name : {"half", "min16float"})
            addNumericTypes(table, name, Scalar::Float, Precision::Half);
        addNumericTypes(table, "float", Scalar::Float);
        addNumericTypes(table, "double", Scalar::Float, Precision::Double);
        addTextureTypes(table);
        table["void"] = voidType;
        table["vector"] = defaultElement;
        table["matrix"] = matrixType(Scalar::Float, 4, 4);
        table["SamplerState"] = {TypeKind::SamplerState};
        table["SamplerComparisonState"] = {TypeKind::SamplerComparisonState};
        const auto addHolder = [&](TypeKind kind, std::initializer_list<const char*> names, const Type& element) {
            for (const char* name : names)
                table[name] = {.kind = kind, .element = &element};
        };
        addHolder(TypeKind::Buffer, {"Buffer", "StructuredBuffer"}, defaultElement);
        addHolder(TypeKind::RWBuffer,
                  {"RWBuffer", "RWStructuredBuffer", "AppendStructuredBuffer", "ConsumeStructuredBuffer"},
                  defaultElement);
        addHolder(TypeKind::Buffer, {"ByteAddressBuffer"}, wordElement);
        addHolder(TypeKind::RWBuffer, {"RWByteAddressBuffer"}, wordElement);
        addHolder(TypeKind::PointStream, {"PointStream"}, defaultElement);
        addHolder(TypeKind::LineStream, {"LineStream"}, defaultElement);
        addHolder(TypeKind::TriangleStream, {"TriangleStream"}, defaultElement);
        addHolder(TypeKind::InputPatch, {"InputPatch"}, defaultElement);
        addHolder(TypeKind::OutputPatch, {"OutputPatch"}, defaultElement);
        return table;
    }();
    return types;
}

} // namespace

const Type* builtinType(std::string_view name) {
    const auto found = typeTable().find(name);
    return found == typeTable().end() ? nullptr : &found->second;
}

std::vector<std::string_view> builtinTypeNames() {
    std::vector<std::string_view> names;
    for (const auto& entry : typeTable())
        names.emplace_back(entry.first);
    return names;
}

} // namespace sheen::cg
