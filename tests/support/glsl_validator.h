#pragma once

#include "render/compiler/glsl/program.h"

#include <QString>

namespace sheen::test {

/// What glslang objects to in the program, followed by the stage's text; empty if it compiles and links.
QString validateGlsl(const glsl::Program& program);

} // namespace sheen::test
