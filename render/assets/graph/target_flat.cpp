#include "render/assets/graph/target_writer.h"

#include <span>

// Sprites, canvases and full-screen passes.
namespace sheen::assets::graph {
namespace {

/// What sprites and canvases share.
void writeFlatSurface(TargetWriter& writer) {
    writer.tags(R"("RenderType" = "Transparent" "Queue" = "Transparent" "PreviewType" = "Plane")");
    writer.text().commands.emplace_back("Cull Off");
    writer.text().outputs.push_back(outputs::alpha);
    if (writer.settings().clips)
        writer.text().outputs.push_back(outputs::threshold);
    writer.define("_SURFACE_TYPE_TRANSPARENT");
    writer.define("_ALPHATEST_ON", writer.settings().clips);
    writer.define("GRAPH_NO_TINT", !writer.settings().isTinted);
}

/// A value of a render state: as ShaderLab spells it, and as a material's property holds it.
struct StateValue {
    std::string word;
    int number = 0;
};

/// Its word or, under Allow Material Override, a new property that starts with it.
std::string fullscreenState(TargetWriter& writer, std::string_view name, const StateValue& value) {
    if (!writer.settings().allowsOverride)
        return value.word;
    writer.hiddenProperty(fmt::format("_Fullscreen_{}", name), value.number);
    return fmt::format("[_Fullscreen_{}]", name);
}

StateValue stateAmong(std::span<const std::string_view> words, const Json* data, std::string_view name) {
    const int number = settingOf(data, name, static_cast<int>(words.size()) - 1);
    return {std::string(words[number]), number};
}

void writeFullscreenBlending(const Json* data, TargetWriter& writer) {
    // In the order of the graph's menu.
    constexpr std::pair<std::string_view, int> factors[] = {{"One", 1},
                                                            {"Zero", 0},
                                                            {"SrcColor", 3},
                                                            {"SrcAlpha", 5},
                                                            {"DstColor", 2},
                                                            {"DstAlpha", 7},
                                                            {"OneMinusSrcColor", 6},
                                                            {"OneMinusSrcAlpha", 10},
                                                            {"OneMinusDstColor", 4},
                                                            {"OneMinusDstAlpha", 8}};
    // Disabled, Alpha, Premultiply, Additive and Multiply, as places in that menu. Custom comes after them.
    constexpr int presets[][4] = {{0, 1, 0, 1}, {3, 7, 0, 7}, {0, 7, 0, 7}, {3, 0, 0, 0}, {4, 1, 4, 1}};
    constexpr std::string_view operations[] = {"Add", "Sub", "RevSub", "Min", "Max"};
    constexpr std::string_view sides[] = {"SrcColor", "DstColor", "SrcAlpha", "DstAlpha"};
    constexpr int custom = std::size(presets);
    const int mode = settingOf(data, "m_BlendMode", custom);
    const bool isOverridable = writer.settings().allowsOverride;
    if (mode == 0 && !isOverridable)
        return;

    std::vector<std::string> words;
    for (int side = 0; side < 4; ++side) {
        const int place = mode == custom ? settingOf(data, fmt::format("m_{}BlendMode", sides[side]), 9, side % 2)
                                         : presets[mode][side];
        const auto& [word, number] = factors[place];
        words.push_back(fullscreenState(writer, fmt::format("{}Blend", sides[side]), {std::string(word), number}));
    }
    writer.text().commands.push_back(fmt::format("Blend {} {}, {} {}", words[0], words[1], words[2], words[3]));
    if (mode != custom && !isOverridable)
        return;
    for (const std::string name : {"ColorBlendOperation", "AlphaBlendOperation"})
        words.push_back(
            fullscreenState(writer, name, stateAmong(operations, mode == custom ? data : nullptr, "m_" + name)));
    writer.text().commands.push_back(fmt::format("BlendOp {}, {}", words[4], words[5]));
}

void writeFullscreenStencil(const Json* data, TargetWriter& writer) {
    constexpr std::string_view operations[] = {"Keep",    "Zero",   "Replace",  "IncrSat",
                                               "DecrSat", "Invert", "IncrWrap", "DecrWrap"};
    if (!flagOf(data, "m_EnableStencil"))
        return;
    std::vector<std::string>& commands = writer.text().commands;
    const auto add = [&](std::string_view command, const std::string& name, const StateValue& value) {
        commands.push_back(fmt::format("    {} {}", command, fullscreenState(writer, "Stencil" + name, value)));
    };
    commands.emplace_back("Stencil {");
    for (const auto& [command, name] : {std::pair<std::string_view, std::string>("Ref", "Reference"),
                                        {"ReadMask", "ReadMask"},
                                        {"WriteMask", "WriteMask"}}) {
        const int bits = settingOf(data, "m_Stencil" + name, 255, command == "Ref" ? 0 : 255);
        add(command, name, {std::to_string(bits), bits});
    }
    const int comparison = settingOf(data, "m_StencilCompareFunction", 8, 8);
    add("Comp", "Comparison", {std::string(comparisonNamed(comparison)), comparison});
    for (const auto& [command, name] :
         {std::pair<std::string_view, std::string>("Pass", "Pass"), {"Fail", "Fail"}, {"ZFail", "DepthFail"}})
        add(command, name, stateAmong(operations, data, fmt::format("m_Stencil{}Operation", name)));
    commands.emplace_back("}");
}

void writeFullscreenDepth(const Json* data, TargetWriter& writer) {
    constexpr std::pair<std::string_view, std::string_view> modes[] = {
        {"SurfaceDescription.FullscreenEyeDepth", "GraphRawFromEyeDepth(depth)"},
        {"SurfaceDescription.FullscreenLinear01Depth", "GraphRawFrom01Depth(depth)"},
        {"SurfaceDescription.FullscreenRawDepth", "(depth)"}};
    writer.text().commands.push_back(fmt::format("ZTest {}", comparisonNamed(settingOf(data, "m_DepthTestMode", 8))));
    if (!flagOf(data, "m_DepthWrite")) {
        writer.text().commands.emplace_back("ZWrite Off");
        return;
    }
    const auto& [block, conversion] = modes[settingOf(data, "m_depthWriteMode", 2)];
    writer.text().outputs.push_back({block, "depth", Type::Float, "0.0"});
    writer.define(fmt::format("GRAPH_RAW_DEPTH(depth) {}", conversion));
}

} // namespace

void writeSpriteTarget(TargetWriter& writer) {
    const TargetSettings& settings = writer.settings();
    writeFlatSurface(writer);
    writer.define("GRAPH_SPRITE");
    writer.text().commands.push_back(blendCommandOf(settings));
    if (!settings.writesDepth())
        writer.text().commands.emplace_back("ZWrite Off");
    writer.pass("Universal2D", settings.kind == TargetKind::SpriteLit ? "UniversalSpriteLit" : "UniversalSprite");
    if (settings.kind != TargetKind::SpriteUnlit) {
        writer.text().outputs.push_back(
            {"SurfaceDescription.SpriteMask", "spriteMask", Type::Float4, "float4(1, 1, 1, 1)"});
        writer.text().outputs.push_back(outputs::normalTS);
        writer.pass("NormalsRendering", "UniversalSprite", {"Blend SrcAlpha OneMinusSrcAlpha"},
                    {"#define GRAPH_SPRITE_NORMALS"});
    }
    writer.pass("UniversalForward", "UniversalSprite");
}

void writeCanvasTarget(TargetWriter& writer) {
    writeFlatSurface(writer);
    writer.text().outputs.push_back(outputs::emission);
    // Unity's masks set these.
    for (const auto& [name, value] : {std::pair("_Stencil", 0),
                                      {"_StencilComp", 8},
                                      {"_StencilOp", 0},
                                      {"_StencilReadMask", 255},
                                      {"_StencilWriteMask", 255},
                                      {"_ColorMask", 15}})
        writer.hiddenProperty(name, value);
    writer.pass("", "Canvas",
                {"Blend One OneMinusSrcAlpha", "ZWrite Off", "ZTest [unity_GUIZTestMode]", "ColorMask [_ColorMask]",
                 "Stencil {", "    Ref [_Stencil] Comp [_StencilComp] Pass [_StencilOp]",
                 "    ReadMask [_StencilReadMask] WriteMask [_StencilWriteMask]", "}"});
}

void writeFullscreenTarget(TargetWriter& writer, const TargetRecord& record) {
    const Json* data = dataWith(record, "m_fullscreenMode");
    writer.text().outputs.push_back(outputs::alpha);
    writer.tags("");
    writer.text().commands.emplace_back("Cull Off");
    writeFullscreenBlending(data, writer);
    writeFullscreenDepth(data, writer);
    writeFullscreenStencil(data, writer);
    writer.define("GRAPH_SCENE_POSITION", writer.readsInput("position") || writer.readsInput("viewVector"));
    writer.define("GRAPH_SCENE_NORMAL", writer.readsInput("normal"));
    writer.define("GRAPH_FULLSCREEN");
    writer.pass("", "UniversalFullscreen");
}

} // namespace sheen::assets::graph
