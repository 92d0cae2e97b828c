#pragma once

#include "render/compiler/source/diagnostic.h"

namespace sheen::shadertoy {

/// The GLSL of a Shadertoy image shader as a ShaderLab file that draws the same picture. Its layout, names, comments
/// and macros stay.
Result<std::string> convert(std::string_view glsl);

} // namespace sheen::shadertoy
