#pragma once

#include "render/compiler/source/diagnostic.h"

namespace sheen::code {

inline constexpr Code notShadertoy{"not-shadertoy"};

} // namespace sheen::code
