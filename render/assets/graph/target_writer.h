#pragma once

#include "render/assets/graph/target_settings.h"

namespace sheen::assets::graph {

/// What the kinds of target share in writing their text.
class TargetWriter {
public:
    using Lines = std::vector<std::string>;

    TargetWriter(const TargetSettings& settings, const TargetContext& context);

    const TargetSettings& settings() const { return m_settings; }
    TargetText& text() { return m_text; }

    void define(std::string_view macro, bool isWanted = true);
    /// Left out if the graph has a property of that name.
    void hiddenProperty(std::string_view name, int value);
    /// The SubShader's tags: the pipeline's, and then those given.
    void tags(std::string_view others);
    /// `file` is one of the library's, less "Pass.hlsl". The `directives` come before its include.
    void pass(std::string_view lightMode, std::string_view file, const Lines& states = {},
              const Lines& directives = {});
    /// Ends the prologue, and gives the text.
    TargetText finish();

    bool isClaimed(std::string_view name) const;
    bool readsInput(std::string_view prefix) const;

private:
    const TargetSettings& m_settings;
    const TargetContext& m_context;
    TargetText m_text;
};

/// ShaderLab's word for a value of Unity's CompareFunction.
std::string_view comparisonNamed(int function);

/// The Blend command for a transparent surface.
std::string blendCommandOf(const TargetSettings& settings);

// Each adds all but the vertex outputs, the base colour and what finish() adds.
void writeMeshTarget(TargetWriter& writer);
void writeSpriteTarget(TargetWriter& writer);
void writeCanvasTarget(TargetWriter& writer);
void writeFullscreenTarget(TargetWriter& writer, const TargetRecord& record);

namespace outputs {
constexpr TargetOutput alpha{"SurfaceDescription.Alpha", "alpha", Type::Float, "1.0"};
constexpr TargetOutput threshold{"SurfaceDescription.AlphaClipThreshold", "alphaClipThreshold", Type::Float, "0.5"};
constexpr TargetOutput emission{"SurfaceDescription.Emission", "emission", Type::Float3, "float3(0, 0, 0)"};
constexpr TargetOutput normalTS{"SurfaceDescription.NormalTS", "normalTS", Type::Float3, "i.normalTS"};
constexpr std::string_view grey = "GraphColor(0.5, 0.5, 0.5)";
} // namespace outputs

} // namespace sheen::assets::graph
