#include "render/compiler/source/check.h"

#include <QtGlobal>

#include <atomic>

namespace sheen {
namespace {

std::atomic<int> failedCheckCount = 0;

} // namespace

void logFailedCheck(const char* condition, const char* file, int line) {
    ++failedCheckCount;
    qWarning("%s:%d: check failed: %s", file, line, condition);
}

int failedChecks() {
    return failedCheckCount;
}

} // namespace sheen
