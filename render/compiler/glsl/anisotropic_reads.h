#pragma once

#include "render/compiler/glsl/program.h"

#include <memory>

namespace sheen::glsl {

/// For each of a program's samplers, the most taps that one read may take. Only flat textures may have more than 1.
using TapCounts = std::vector<int>;

/// The program with anisotropic filtering written into its fragment stage. Lines keep their numbers.
std::shared_ptr<const Program> withAnisotropicReads(const Program& program, const TapCounts& taps);

} // namespace sheen::glsl
