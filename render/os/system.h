#pragma once

namespace sheen::os {

#ifdef _WIN32
constexpr bool isWindows = true;
#else
constexpr bool isWindows = false;
#endif

/// For threads that compile: the compiler recurses to the nesting limit, which a default stack may not hold. Windows
/// would commit all of it at once, so there the program's header reserves it for every thread.
constexpr unsigned deepStackBytes = isWindows ? 0 : 16 << 20;

} // namespace sheen::os
