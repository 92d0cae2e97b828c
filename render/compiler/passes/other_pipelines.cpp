#include "render/compiler/passes/other_pipelines.h"

#include "render/compiler/passes/codes.h"

namespace sheen::passes {
namespace {

/// The most telling comes first.
constexpr std::pair<std::string_view, std::string_view> pipelineMarks[] = {
    {"com.unity.shadergraph", "Shader Graph"},
    {"render-pipelines.universal", "URP (Universal Render Pipeline)"},
    {"UniversalPipeline", "URP (Universal Render Pipeline)"},
    {"UniversalRenderPipeline", "URP (Universal Render Pipeline)"},
    {"render-pipelines.lightweight", "LWRP (Lightweight Render Pipeline)"},
    {"LightweightPipeline", "LWRP (Lightweight Render Pipeline)"},
    {"render-pipelines.high-definition", "HDRP (High Definition Render Pipeline)"},
    {"HDRenderPipeline", "HDRP (High Definition Render Pipeline)"},
    {"render-pipelines.core", "URP/HDRP"}};

} // namespace

Diagnostic otherPipelineError(Location at, std::string_view pipeline) {
    return Diagnostic::error(
        code::otherPipeline, std::move(at),
        phrase("this is a {} shader; Sheen opens ShaderLab files written for Unity's built-in render pipeline",
               pipeline));
}

std::optional<Diagnostic> findOtherPipeline(std::span<const PipelineClue> clues) {
    for (const auto& [mark, pipeline] : pipelineMarks) {
        for (const PipelineClue& clue : clues) {
            if (clue.text.find(mark) != std::string::npos)
                return otherPipelineError(clue.place.location(), pipeline);
        }
    }
    return std::nullopt;
}

} // namespace sheen::passes
