#include "render/compiler/shadertoy/glsl_names.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <map>

namespace sheen::shadertoy {
namespace {

using Names = std::map<std::string_view, std::string_view>;

std::string_view nameIn(const Names& names, std::string_view word) {
    const auto found = names.find(word);
    return found == names.end() ? "" : found->second;
}

} // namespace

std::string Type::spelling() const {
    return rows > 0 ? fmt::format("{}{}x{}", name, size, rows) : size > 1 ? name + std::to_string(size) : name;
}

std::optional<Type> builtInType(std::string_view word) {
    static const Names plain{{"float", "float"},         {"int", "int"},
                             {"uint", "uint"},           {"bool", "bool"},
                             {"void", "void"},           {"sampler2D", "sampler2D"},
                             {"sampler3D", "sampler3D"}, {"samplerCube", "samplerCUBE"}};
    static const Names vectors{{"vec", "float"}, {"ivec", "int"}, {"uvec", "uint"}, {"bvec", "bool"}};
    if (plain.contains(word))
        return Type{std::string(plain.at(word))};
    const int last = word.empty() ? 0 : word.back() - '0';
    if (last < 2 || last > 4)
        return std::nullopt;
    word.remove_suffix(1);
    if (vectors.contains(word))
        return Type{std::string(vectors.at(word)), last};
    if (word == "mat")
        return Type{"float", last, last};
    if (word == "mat2x" || word == "mat3x" || word == "mat4x")
        return Type{"float", word[3] - '0', last};
    return std::nullopt;
}

std::string_view renamedFunction(std::string_view word) {
    static const Names names{{"mix", "lerp"},
                             {"fract", "frac"},
                             {"inversesqrt", "rsqrt"},
                             {"dFdx", "ddx"},
                             {"dFdy", "ddy"},
                             {"roundEven", "round"},
                             {"floatBitsToInt", "asint"},
                             {"floatBitsToUint", "asuint"},
                             {"intBitsToFloat", "asfloat"},
                             {"uintBitsToFloat", "asfloat"},
                             {"texture", "tex2D"},
                             {"texture2D", "tex2D"},
                             {"gl_FragCoord", "fragPosition"}};
    return nameIn(names, word);
}

std::string_view operatorOfFunction(std::string_view word) {
    static const Names names{{"lessThan", "<"},          {"lessThanEqual", "<="}, {"greaterThan", ">"},
                             {"greaterThanEqual", ">="}, {"equal", "=="},         {"notEqual", "!="},
                             {"matrixCompMult", "*"}};
    return nameIn(names, word);
}

bool isReservedInCg(std::string_view word) {
    static const QRegularExpression reserved(
        "^(?:(?:half|fixed|real|double|dword|min16float|min10float|min16int|min12int|min16uint)(?:[1-4](?:x[1-4])?)?"
        "|(?:float|int|uint|bool)[1-4](?:x[1-4])?|tex(?:1D|2D|3D|CUBE)\\w*|(?i:pass|technique|asm|decl)|ENDCG|ENDHLSL"
        "|auto|catch|cbuffer|char|compile|delete|explicit|export|friend|groupshared|line|lineadj|linear|matrix|mutable|"
        "new"
        "|nointerpolation|operator|packoffset|point|precise|private|protected|register|sample|sampler|shared|signed|"
        "snorm"
        "|string|tbuffer|throw|triangle|triangleadj|try|unorm|vector|virtual|Buffer|Texture"
        "|asfloat|asint|asuint|atan2|clip|ddx|ddy|fmod|frac|lerp|log10|mad|mul|noise|rcp|rsqrt|saturate|sincos"
        "|fragPosition|_Time|_Mouse|_MainTex|_ScreenParams)$");
    return reserved.match(QLatin1String(word.data(), std::ssize(word))).hasMatch();
}

} // namespace sheen::shadertoy
