#include "render/assets/mesh/process_budget.h"

#include "render/os/process.h"

#include <chrono>
#include <thread>

namespace sheen::assets {
namespace {

constexpr double leastSeconds = 10;
constexpr double secondsPerInputByte = 1e-6;
constexpr std::int64_t leastMemoryBytes = 1 << 30;
constexpr std::int64_t memoryPerInputByte = 100;

// Clang and GCC each have their own way to say so.
#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SHEEN_SANITIZED
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SHEEN_SANITIZED
#endif

// The sanitizers reserve terabytes.
#ifdef SHEEN_SANITIZED
constexpr bool isSanitized = true;
#else
constexpr bool isSanitized = false;
#endif

} // namespace

ProcessBudget::ProcessBudget() {
    os::crashQuietly();
    std::thread([this] { watchTime(); }).detach();
    allowFor(0);
}

void ProcessBudget::allowFor(std::int64_t inputBytes) {
    m_inputBytes += inputBytes;
    if (!isSanitized)
        os::limitMemory(leastMemoryBytes + m_inputBytes * memoryPerInputByte);
}

void ProcessBudget::watchTime() const {
    // Processor time counts, so that a busy machine fails no model. The clock on the wall catches a deadlock.
    constexpr double wallFactor = 20;
    const auto start = std::chrono::steady_clock::now();
    while (true) {
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        const double allowed = leastSeconds + static_cast<double>(m_inputBytes) * secondsPerInputByte;
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        if (os::processorTime().count() > allowed || elapsed.count() > allowed * wallFactor)
            os::endProcess(overtimeStatus);
    }
}

} // namespace sheen::assets
