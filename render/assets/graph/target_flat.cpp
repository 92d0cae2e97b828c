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

std::string_view wordOf(const Json* data, std::string_view name, std::span<const std::string_view> words,
                        int otherwise = 0) {
    return words[settingOf(data, name, static_cast<int>(words.size()) - 1, otherwise)];
}

void writeFullscreenBlending(const Json* data, std::vector<std::string>& commands) {
    constexpr std::string_view presets[] = {"", "Blend SrcAlpha OneMinusSrcAlpha, One OneMinusSrcAlpha",
                                            "Blend One OneMinusSrcAlpha", "Blend SrcAlpha One, One One",
                                            "Blend DstColor Zero"};
    constexpr std::string_view factors[] = {"One",
                                            "Zero",
                                            "SrcColor",
                                            "SrcAlpha",
                                            "DstColor",
                                            "DstAlpha",
                                            "OneMinusSrcColor",
                                            "OneMinusSrcAlpha",
                                            "OneMinusDstColor",
                                            "OneMinusDstAlpha"};
    constexpr std::string_view operations[] = {"Add", "Sub", "RevSub", "Min", "Max"};
    constexpr int custom = std::size(presets);
    const int mode = settingOf(data, "m_BlendMode", custom);
    if (mode == custom) {
        commands.push_back(fmt::format("Blend {} {}, {} {}", wordOf(data, "m_SrcColorBlendMode", factors),
                                       wordOf(data, "m_DstColorBlendMode", factors, 1),
                                       wordOf(data, "m_SrcAlphaBlendMode", factors),
                                       wordOf(data, "m_DstAlphaBlendMode", factors, 1)));
        commands.push_back(fmt::format("BlendOp {}, {}", wordOf(data, "m_ColorBlendOperation", operations),
                                       wordOf(data, "m_AlphaBlendOperation", operations)));
    } else if (mode != 0) {
        commands.emplace_back(presets[mode]);
    }
}

void writeFullscreenStencil(const Json* data, std::vector<std::string>& commands) {
    constexpr std::string_view operations[] = {"Keep",    "Zero",   "Replace",  "IncrSat",
                                               "DecrSat", "Invert", "IncrWrap", "DecrWrap"};
    if (!flagOf(data, "m_EnableStencil"))
        return;
    commands.push_back(fmt::format(
        "Stencil {{ Ref {} ReadMask {} WriteMask {} Comp {} Pass {} Fail {} ZFail {} }}",
        settingOf(data, "m_StencilReference", 255), settingOf(data, "m_StencilReadMask", 255, 255),
        settingOf(data, "m_StencilWriteMask", 255, 255),
        comparisonNamed(settingOf(data, "m_StencilCompareFunction", 8)),
        wordOf(data, "m_StencilPassOperation", operations), wordOf(data, "m_StencilFailOperation", operations),
        wordOf(data, "m_StencilDepthFailOperation", operations)));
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
    writeFullscreenBlending(data, writer.text().commands);
    writeFullscreenDepth(data, writer);
    writeFullscreenStencil(data, writer.text().commands);
    writer.define("REQUIRE_DEPTH_TEXTURE", writer.readsInput("position") || writer.readsInput("viewVector"));
    writer.define("REQUIRE_NORMAL_TEXTURE", writer.readsInput("normal"));
    writer.define("GRAPH_FULLSCREEN");
    writer.pass("", "UniversalFullscreen");
}

} // namespace sheen::assets::graph
