#pragma once

namespace sheen {

void logFailedCheck(const char* condition, const char* file, int line);

/// How many checks have failed so far. Any at all fail a test run.
int failedChecks();

} // namespace sheen

/// States an invariant. If it is broken, that is logged and `recovery`, such as `return {}`, runs: a fault of ours
/// must not take the user's unsaved work with it.
#define SHEEN_CHECK(condition, recovery)                                                                               \
    if (condition) [[likely]] {                                                                                        \
    } else {                                                                                                           \
        ::sheen::logFailedCheck(#condition, __FILE__, __LINE__);                                                       \
        recovery;                                                                                                      \
    }                                                                                                                  \
    static_assert(true)
