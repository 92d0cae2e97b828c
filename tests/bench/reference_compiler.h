#pragma once

#include "render/compiler/passes/shader.h"

#include <optional>
#include <string>

namespace sheen::bench {

/// A vertex and fragment program as glslang takes it. It is already preprocessed, which spares the baseline that work.
struct ReferenceSource {
    std::string hlsl;
    std::string vertexEntry;
    std::string fragmentEntry;
};

/// Nothing when the program has other stages, or when glslang or SPIRV-Cross refuses it or crashes on it.
std::optional<ReferenceSource> referenceSourceOf(const passes::VariantSource& source);

enum class Optimizer { None, SpirvOpt };

/// HLSL to GLSL by glslang and SPIRV-Cross. It is bound like `ours`, so either can stand in a draw. Throws on failure.
glsl::Program compileReference(const ReferenceSource& source, const glsl::Program& ours, Optimizer optimizer);

} // namespace sheen::bench
