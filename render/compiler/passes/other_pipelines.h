#pragma once

#include "render/compiler/source/source_file.h"

#include <optional>
#include <span>

namespace sheen::passes {

/// A tag, package name or include path that may give away a scriptable render pipeline.
struct PipelineClue {
    std::string text;
    Span place;
};

Diagnostic otherPipelineError(Location at, std::string_view pipeline);

/// That error, at the most telling of the clues, if any tells.
std::optional<Diagnostic> findOtherPipeline(std::span<const PipelineClue> clues);

} // namespace sheen::passes
