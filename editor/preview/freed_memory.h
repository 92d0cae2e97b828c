#pragma once

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace sheen::editor {

/// glibc keeps what a driver's compiler has freed, which comes to tens of megabytes.
inline void returnFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace sheen::editor
