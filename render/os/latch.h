#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace sheen::os {

/// In place of the standard's. Outside Linux, GCC 12 can lose the wake-up of all that waits on an atomic: its latch,
/// barrier and semaphore, and a wait for a stop token.
class Latch {
public:
    explicit Latch(int count = 1) : m_count(count) {}

    void countDown() {
        const std::lock_guard lock(m_mutex);
        if (--m_count == 0)
            m_opened.notify_all();
    }

    void wait() {
        std::unique_lock lock(m_mutex);
        m_opened.wait(lock, [this] { return m_count <= 0; });
    }

    /// False if it is still closed.
    bool waitFor(std::chrono::steady_clock::duration time) {
        std::unique_lock lock(m_mutex);
        return m_opened.wait_for(lock, time, [this] { return m_count <= 0; });
    }

    void arriveAndWait() {
        countDown();
        wait();
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_opened;
    int m_count;
};

} // namespace sheen::os
