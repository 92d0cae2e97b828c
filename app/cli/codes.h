#pragma once

#include "render/compiler/source/codes.h"

// The codes of findings in what the command line asks for.
namespace sheen::code {

inline constexpr Code wrongUsage{"wrong-usage"};
inline constexpr Code invalidOption{"invalid-option"};
inline constexpr Code idleOverride{"idle-override"}; ///< A --set or --keyword that changes nothing.
inline constexpr Code emptyFolder{"empty-folder"};
inline constexpr Code slowDriver{"slow-driver"};

} // namespace sheen::code
