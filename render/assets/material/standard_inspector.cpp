#include "render/assets/material/standard_inspector.h"

#include "render/compiler/shaderlab/draw_state.h"

#include <algorithm>

namespace sheen::assets {
namespace {

/// A keyword is on while any of its properties is in use.
constexpr std::pair<std::string_view, std::string_view> standardKeywordCauses[] = {
    {"_NORMALMAP", "_BumpMap"},
    {"_NORMALMAP", "_DetailNormalMap"},
    {"_PARALLAXMAP", "_ParallaxMap"},
    {"_METALLICGLOSSMAP", "_MetallicGlossMap"},
    {"_SPECGLOSSMAP", "_SpecGlossMap"},
    {"_DETAIL_MULX2", "_DetailAlbedoMap"},
    {"_DETAIL_MULX2", "_DetailNormalMap"},
    {"_EMISSION", "_EmissionColor"},
    {"_SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A", "_SmoothnessTextureChannel"}};

struct RenderingMode {
    const char* keyword;
    const char* renderType;
    int queue;
    lab::BlendFactor source = lab::BlendFactor::One;
    lab::BlendFactor destination = lab::BlendFactor::Zero;
};

/// By the value of _Mode: opaque, cutout, fade and transparent.
constexpr RenderingMode renderingModes[] = {
    {"", "", -1},
    {"_ALPHATEST_ON", "TransparentCutout", 2450},
    {"_ALPHABLEND_ON", "Transparent", 3000, lab::BlendFactor::SrcAlpha, lab::BlendFactor::OneMinusSrcAlpha},
    {"_ALPHAPREMULTIPLY_ON", "Transparent", 3000, lab::BlendFactor::One, lab::BlendFactor::OneMinusSrcAlpha}};

bool isInUse(const Material& material, std::string_view property) {
    const auto found = material.values.find(property);
    const Value* value = found == material.values.end() ? nullptr : &found->second;
    if (const auto* slot = std::get_if<TextureSlot>(value))
        return !slot->source.empty();
    if (const auto* color = std::get_if<glm::vec4>(value))
        return std::max({color->r, color->g, color->b}) > 0;
    const auto* number = std::get_if<float>(value);
    return number && *number != 0;
}

void applyRenderingMode(Material& material, const Value& value) {
    const float* number = std::get_if<float>(&value);
    const bool isMode = number && *number >= 0 && *number < static_cast<float>(std::size(renderingModes));
    if (!isMode)
        return;
    const RenderingMode& mode = renderingModes[static_cast<int>(*number)];
    for (const RenderingMode& other : renderingModes)
        material.keywords.erase(other.keyword);
    material.tags.erase("RenderType");
    if (&mode != renderingModes) {
        material.keywords.insert(mode.keyword);
        material.tags["RenderType"] = mode.renderType;
    }
    material.queue = mode.queue;
    material.values["_SrcBlend"] = static_cast<float>(mode.source);
    material.values["_DstBlend"] = static_cast<float>(mode.destination);
    material.values["_ZWrite"] = mode.destination == lab::BlendFactor::Zero ? 1.0f : 0.0f;
}

} // namespace

bool usesStandardShader(const Material& material) {
    return passes::originOf(material.shader) == passes::Origin::Standard;
}

passes::Keywords standardKeywordsOf(const Material& material) {
    passes::Keywords keywords;
    for (const auto& [keyword, property] : standardKeywordCauses) {
        if (isInUse(material, property))
            keywords.emplace(keyword);
    }
    return keywords;
}

void followStandardProperty(Material& material, std::string_view property) {
    const passes::Keywords wanted = standardKeywordsOf(material);
    for (const auto& [keyword, cause] : standardKeywordCauses) {
        if (cause == property && wanted.contains(keyword))
            material.keywords.emplace(keyword);
        else if (cause == property)
            material.keywords.erase(std::string(keyword));
    }
    if (property == "_Mode")
        applyRenderingMode(material, material.values["_Mode"]);
}

void followRenderingMode(Material& material, const Values& given) {
    const auto mode = given.find("_Mode");
    const auto isGiven = [&](std::string_view name) { return given.contains(name); };
    if (usesStandardShader(material) && mode != given.end() && !std::ranges::all_of(standardBlendProperties, isGiven))
        applyRenderingMode(material, mode->second);
}

} // namespace sheen::assets
