#pragma once

#include "render/compiler/source/codes.h"

namespace sheen::code {

inline constexpr Code noDriver{"no-driver"};
inline constexpr Code noSuchGpu{"no-such-gpu"};
inline constexpr Code driverTooOld{"driver-too-old"};
inline constexpr Code driverFailed{"driver-failed"};
inline constexpr Code driverRefusesProgram{"driver-refuses-program"};
inline constexpr Code overDriverLimit{"over-driver-limit"};
inline constexpr Code loopStopped{"loop-stopped"};

} // namespace sheen::code
