#include "render/assets/graph/target_writer.h"

#include "render/assets/graph/generate.h"

#include <algorithm>

namespace sheen::assets::graph {

TargetWriter::TargetWriter(const TargetSettings& settings, const TargetContext& context)
    : m_settings(settings), m_context(context) {
    m_text.prologue = {"#pragma vertex vert", "#pragma fragment frag"};
}

void TargetWriter::define(std::string_view macro, bool isWanted) {
    // Code may test Unity's macros with #if, as it can a keyword.
    if (isWanted)
        m_text.prologue.push_back(fmt::format("#define {}{}", macro, macro.starts_with('_') ? " 1" : ""));
}

void TargetWriter::hiddenProperty(std::string_view name, int value) {
    if (!isClaimed(name))
        m_text.properties.push_back(fmt::format("[HideInInspector] {} (\"\", Float) = {}", name, value));
}

void TargetWriter::tags(std::string_view others) {
    const std::string_view pipeline = m_settings.isBuiltIn ? "" : R"("RenderPipeline" = "UniversalPipeline" )";
    m_text.commands.push_back(fmt::format("Tags {{ {}{}{}}}", pipeline, others, others.empty() ? "" : " "));
}

void TargetWriter::pass(std::string_view lightMode, std::string_view file, const Lines& states,
                        const Lines& directives) {
    Lines& lines = m_text.passes;
    lines.emplace_back("Pass {");
    if (!lightMode.empty())
        lines.push_back(fmt::format(R"(    Tags {{ "LightMode" = "{}" }})", lightMode));
    for (const std::string& state : states)
        lines.push_back("    " + state);
    lines.emplace_back("    HLSLPROGRAM");
    for (const std::string& directive : directives)
        lines.push_back("    " + directive);
    lines.push_back(fmt::format("    #include_with_pragmas \"{}{}Pass.hlsl\"", libraryFolder, file));
    lines.emplace_back("    ENDHLSL");
    lines.emplace_back("}");
}

TargetText TargetWriter::finish() {
    define("GRAPH_VERTEX", m_text.hasVertexStage && m_context.hasVertexFunction);
    m_text.prologue.push_back(
        fmt::format("#include \"{}{}.hlsl\"", libraryFolder, m_settings.isBuiltIn ? "BuiltIn" : "Universal"));
    if (m_settings.kind == TargetKind::Fullscreen && !isClaimed("_BlitTexture"))
        m_text.prologue.emplace_back("TEXTURE2D_X(_BlitTexture);");
    const std::string& editor = m_settings.customEditor;
    // Sheen cannot run the project's inspector, so it keeps the rules of Unity's own where URP allows both.
    if (!editor.empty() && !m_text.epilogue.empty() && !m_settings.isBuiltIn) {
        m_text.epilogue.push_back(fmt::format(R"(CustomEditorForRenderPipeline "{}" "{}")", editor,
                                              "UnityEngine.Rendering.Universal.UniversalRenderPipelineAsset"));
    } else if (!editor.empty()) {
        m_text.epilogue = {fmt::format("CustomEditor \"{}\"", editor)};
    }
    return std::move(m_text);
}

bool TargetWriter::isClaimed(std::string_view name) const {
    return std::ranges::find(m_context.claimed, name) != m_context.claimed.end();
}

bool TargetWriter::readsInput(std::string_view prefix) const {
    return std::ranges::any_of(m_context.inputs, [&](const std::string& name) { return name.starts_with(prefix); });
}

std::string_view comparisonNamed(int function) {
    constexpr std::string_view names[] = {"Always",  "Never",    "Less",   "Equal", "LEqual",
                                          "Greater", "NotEqual", "GEqual", "Always"};
    return names[function];
}

std::string blendCommandOf(const TargetSettings& settings) {
    const std::string_view source = settings.preservesSpecular ? "One" : "SrcAlpha";
    switch (settings.alphaMode) {
    case AlphaMode::Alpha: return fmt::format("Blend {} OneMinusSrcAlpha, One OneMinusSrcAlpha", source);
    case AlphaMode::Premultiply: return "Blend One OneMinusSrcAlpha";
    case AlphaMode::Additive: return fmt::format("Blend {} One, One One", settings.blendsByAlpha ? source : "One");
    case AlphaMode::Multiply: break;
    }
    return "Blend DstColor Zero, Zero One";
}

} // namespace sheen::assets::graph
