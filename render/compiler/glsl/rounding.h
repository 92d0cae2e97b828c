#pragma once

#include "render/compiler/cg/number_format.h"
#include "render/compiler/glsl/prelude.h"

// cg::roundTo in GLSL, which has only floats.
namespace sheen::glsl {

/// `value` is of floats: a scalar, vector, matrix or array. `span` is where the rounding is blamed.
Value rounded(Prelude& prelude, const Value& value, cg::NumberFormat format, const Span& span);

/// Rounds what comes from outside the program as its type says.
Value roundedInput(Prelude& prelude, const Value& value, const cg::Type& type, const Span& span);

/// With RoundingSwitches, adds what gives the fragment's output `color` another value after an overflow.
void markOverflow(Prelude& prelude, const Value& color, Lines& body);

} // namespace sheen::glsl
