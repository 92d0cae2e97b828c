#include "render/os/process.h"

#include <QThread>

#include <sys/resource.h>
#include <unistd.h>
#ifdef Q_OS_DARWIN
#include <mach-o/dyld.h>
#endif

#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <ctime>

namespace sheen::os {

void endProcess(int status) {
    std::fflush(nullptr);
    std::_Exit(status);
}

std::string thisProgram() {
#ifdef Q_OS_DARWIN
    char path[PATH_MAX] = {};
    std::uint32_t size = sizeof path;
    _NSGetExecutablePath(path, &size);
    return path;
#else
    // This is the running program even after an upgrade has replaced its file.
    return "/proc/self/exe";
#endif
}

std::chrono::duration<double> processorTime() {
    return std::chrono::duration<double>(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

void limitMemory(std::int64_t bytes) {
    static const rlimit inherited = [] {
        rlimit limit{};
        getrlimit(RLIMIT_DATA, &limit);
        return limit;
    }();
    const rlimit limit{std::min(static_cast<rlim_t>(bytes), inherited.rlim_cur), inherited.rlim_max};
    setrlimit(RLIMIT_DATA, &limit);
}

void crashQuietly() {
    const rlimit noCoreFile{};
    setrlimit(RLIMIT_CORE, &noCoreFile);
}

void lowerThreadPriority() {
#ifdef Q_OS_LINUX
    // Linux ignores QThread's priorities, but is nice by thread, and a software renderer's threads inherit that.
    [[maybe_unused]] const int niceness = nice(5);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace sheen::os
