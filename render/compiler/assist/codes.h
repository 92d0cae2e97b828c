#pragma once

#include "render/compiler/source/codes.h"

// The codes of lint, and of the value probe's refusals.
namespace sheen::code {

inline constexpr Code undeclaredProperty{"undeclared-property"};
inline constexpr Code idleProperty{"idle-property"};
inline constexpr Code variableWithoutProperty{"variable-without-property"};
inline constexpr Code doubledAttenuation{"doubled-attenuation"};
inline constexpr Code missingShadowCaster{"missing-shadow-caster"};
inline constexpr Code cannotProbe{"cannot-probe"};

} // namespace sheen::code
