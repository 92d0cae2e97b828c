#pragma once

#include "render/compiler/source/diagnostic.h"

// The codes that every layer can give.
namespace sheen::code {

inline constexpr Code fileNotFound{"file-not-found"};
inline constexpr Code unreadableFile{"unreadable-file"};
inline constexpr Code unwritableFile{"unwritable-file"};
inline constexpr Code notText{"not-text"};
inline constexpr Code brokenManifest{"broken-manifest"};
inline constexpr Code overLimit{"over-limit"};
inline constexpr Code outOfMemory{"out-of-memory"};
inline constexpr Code cancelled{"cancelled"};
inline constexpr Code internalError{"internal-error"};

} // namespace sheen::code
