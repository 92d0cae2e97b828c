#pragma once

#include "render/os/process.h"
#include "render/os/system.h"

namespace sheen::test {

/// What main() returns. On Windows it ends the process as Sheen does, since unloading the DLLs can hang.
inline int finish(int status) {
    if (os::isWindows)
        os::endProcess(status);
    return status;
}

} // namespace sheen::test
