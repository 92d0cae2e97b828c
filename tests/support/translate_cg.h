#pragma once

#include "render/compiler/glsl/translate.h"

#include <QString>

namespace sheen::test {

/// Translates plain Cg whose stages are called vert and frag, and perhaps hull, domain and geom. It can be folded.
glsl::Translation translateCg(const std::string& code, Precision precision = Precision::Desktop);

/// One line for each error.
QString describeErrors(const Diagnostics& diagnostics);

} // namespace sheen::test
