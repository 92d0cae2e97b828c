#include "render/assets/graph/sources.h"

#include "render/assets/base/file_tree.h"
#include "render/assets/graph/codes.h"
#include "render/assets/graph/node_table.h"
#include "render/compiler/source/look_up.h"

#include <algorithm>

namespace sheen::assets::graph {
namespace {

constexpr std::pair<std::string_view, std::string_view> geometrySlots[] = {{"Position", "position"},
                                                                           {"Normal", "normal"},
                                                                           {"Tangent", "tangent"},
                                                                           {"Bitangent", "bitangent"},
                                                                           {"ViewDirection", "viewDirection"}};

template <std::size_t size>
std::string pick(const char* const (&names)[size], int index) {
    return names[std::clamp<int>(index, 0, size - 1)];
}

AssetLink textureIn(const Json& holder) {
    for (const char* field : {"m_Texture", "m_TextureArray", "m_Cubemap", "m_Value"}) {
        if (const Json* value = holder.find(field); value && value->kind() == Json::Kind::Object)
            return linkIn(value);
    }
    return {};
}

} // namespace

ExprId Sources::input(const std::string& field, Type type) {
    return m_builder.member(m_builder.name("i"), field, type);
}

ExprId Sources::failure(Type type, const Node& node, Diagnostic error) {
    Program& program = m_workshop.program;
    const ExprId id = m_builder.add({.kind = Expr::Kind::Failure,
                                     .type = type,
                                     .index = program.diagnostics.size(),
                                     .node = &node,
                                     .words = node.title});
    program.diagnostics.emplace_back(id, std::move(error));
    return id;
}

ExprId Sources::texture(Type type, const std::string& name, bool isTiled) {
    std::map<std::string, ExprId> members{{"tex", m_builder.name(name)},
                                          {"samplerstate", m_builder.name("sampler" + name)}};
    std::vector<ExprId> arguments{members["tex"]};
    std::string builder = "UnityBuild" + nameOf(type).substr(5) + "Struct";
    if (type == Type::Texture2D) {
        members["texelSize"] = m_builder.name(name + "_TexelSize", Type::Float4);
        members["scaleTranslate"] =
            isTiled ? m_builder.name(name + "_ST", Type::Float4) : m_builder.constant(Type::Float4, {1, 1});
        builder += isTiled ? "" : "NoScale";
    }
    const ExprId whole = m_builder.call(builder, arguments, type);
    m_builder[whole].members = std::move(members);
    return whole;
}

ExprId Sources::nodeTexture(Type type, const Json& holder, const Node& node) {
    std::vector<NodeTexture>& textures = m_workshop.program.textures;
    NodeTexture wanted{"", type, textureIn(holder), wholeSetting(holder, "m_DefaultType"), &node};
    auto known = std::ranges::find_if(textures, [&](const NodeTexture& other) {
        return other.type == type && other.asset.guid == wanted.asset.guid &&
               other.asset.fileId == wanted.asset.fileId && other.defaultType == wanted.defaultType;
    });
    if (known == textures.end()) {
        const std::optional<std::string> path =
            wanted.asset.guid.empty() ? std::nullopt
                                      : m_workshop.files.find(wanted.asset.guid, Sought::Texture, node.place.file);
        const std::string stem = path ? stemOf(*path) : wanted.asset.guid.empty() ? "Empty" : "Node";
        wanted.name = m_workshop.program.globals.claim('_' + pascalCase(stem) + "Texture");
        known = textures.insert(known, std::move(wanted));
    }
    const ExprId whole = texture(type, known->name, false);
    m_builder[whole].subject = known->name;
    return whole;
}

ExprId Sources::wrapSampler(ExprId state) {
    const ExprId whole = m_builder.call("UnityBuildSamplerStateStruct", {state}, Type::Sampler);
    m_builder[whole].members = {{"samplerstate", state}};
    return whole;
}

ExprId Sources::sampler(int filter, int wrap, int anisotropy) {
    // Unity reads a sampler's state from the words in its name.
    const std::string name = "SamplerState_" + pick({"Linear", "Point", "Trilinear"}, filter) +
                             pick({"_Repeat", "_Clamp", "_Mirror", "_MirrorOnce"}, wrap) +
                             pick({"", "_Aniso2", "_Aniso4", "_Aniso8", "_Aniso16"}, anisotropy);
    const ExprId state = m_builder.name(name);
    m_workshop.program.samplers.emplace_back(state, name);
    return wrapSampler(state);
}

ExprId Sources::samplerOf(ExprId texture) {
    return wrapSampler(m_builder.member(texture, "samplerstate"));
}

ExprId Sources::gradient(const Json& holder, const std::string& words) {
    std::vector<GradientKeys>& gradients = m_workshop.program.gradients;
    const GradientKeys keys = gradientIn(holder);
    const auto index = static_cast<std::size_t>(std::ranges::find(gradients, keys) - gradients.begin());
    if (index == gradients.size())
        gradients.push_back(keys);
    return m_builder.add(
        {.kind = Expr::Kind::Gradient, .type = Type::Gradient, .index = index, .words = words, .subject = words});
}

ExprId Sources::color(std::vector<float> numbers, Type type) {
    std::ranges::transform(numbers, numbers.begin(), roundedChannel);
    const ExprId raw = m_builder.constant(Type::Float4, numbers);
    const std::vector<ExprId> channels{m_builder.member(raw, "r"), m_builder.member(raw, "g"),
                                       m_builder.member(raw, "b")};
    // Black, white and the pure hues are the same in both colour spaces.
    const bool isPure = std::ranges::all_of(channels, [&](ExprId channel) {
        return m_builder[channel].numbers.front() == 0 || m_builder[channel].numbers.front() == 1;
    });
    const ExprId rgb = m_builder.call(isPure ? "float3" : "GraphColor", channels, Type::Float3);
    m_builder[rgb].isColor = true;
    return type == Type::Float3 ? rgb : m_builder.call("float4", {rgb, m_builder.member(raw, "a")});
}

ExprId Sources::storedValue(const Json& holder, Type type, const Node& node) {
    if (isTexture(type))
        return nodeTexture(type, holder, node);
    if (type == Type::Gradient)
        return gradient(holder, "gradient");
    if (type == Type::Sampler)
        return sampler(wholeSetting(holder, "m_Value.m_filter"), wholeSetting(holder, "m_Value.m_wrap"),
                       wholeSetting(holder, "m_Value.m_anisotropic"));
    if (type == Type::Other)
        return failure(
            Type::Float, node,
            Diagnostic::error(code::brokenNode, node.place,
                              phrase("the node '{}' has a value of a type that Sheen does not know", node.title)));
    const Json* value = holder.find("m_Value");
    return m_builder.constant(type, value ? numbersIn(*value) : std::vector<float>());
}

ExprId Sources::defaultOf(const Item& property, const Node& node) {
    return storedValue(*property.json, property.type, node);
}

ExprId Sources::defaultOf(const Slot& slot, Type type, const Node& node) {
    const Json& json = *slot.json;
    if (const std::optional<std::string_view> field = lookUp(geometrySlots, slot.kind))
        return input(std::string(*field) + pick({"OS", "VS", "WS", "TS", "WS"}, wholeSetting(json, "m_Space")),
                     Type::Float3);
    if (slot.kind == "UV")
        return m_builder.member(
            input(pick({"uv0", "uv1", "uv2", "uv3"}, wholeSetting(json, "m_Channel")), Type::Float4), "xy");
    if (slot.kind == "VertexColor")
        return input("color", Type::Float4);
    if (slot.kind == "ColorRGB" || slot.kind == "ColorRGBA")
        return color(numbersIn(json.at("m_Value")), type);
    if (const Json* entry = slot.kind == "ScreenPosition" ? findNodeEntry(slot.kind) : nullptr) {
        // The slot has the setting of the node that it stands for.
        const Node implied{.title = node.title, .place = node.place, .json = &json, .outputs = {{.name = "Out"}}};
        if (const std::optional<ExprId> place = buildNodeOutput(*entry, {m_builder, implied, {}}, 0).value) {
            m_builder[*place].type = Type::Float4;
            return *place;
        }
    }
    return storedValue(json, type, node);
}

ExprId Sources::uniform(const Item& property, const Node& node) {
    const Json& json = *property.json;
    if (isTexture(property.type))
        return texture(property.type, property.reference, wholeSetting(json, "useTilingAndOffset") != 0);
    if (property.type == Type::Gradient)
        return gradient(json, property.title);
    if (!isVector(property.type) && !isMatrix(property.type))
        return defaultOf(property, node);
    const ExprId value = m_builder.name(property.reference, property.type == Type::Bool ? Type::Float : property.type);
    // The odd versions keep an HDR colour linear, whatever the project's space.
    const bool isLinear = wholeSetting(json, "m_ColorMode") == 1 && wholeSetting(json, "m_SGVersion") % 2 == 1;
    const ExprId used =
        isLinear && property.kind == "Color" ? m_builder.call("GraphHDRColor", {value}, Type::Float4) : value;
    m_builder[used].isColor |= property.kind == "Color";
    return used;
}

} // namespace sheen::assets::graph
