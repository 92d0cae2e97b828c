#include "render/compiler/source/parallel.h"

#include "render/os/system.h"

#include <QThreadPool>

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>

namespace sheen {
namespace {

/// Shared with the helpers, since one may start only after all is done.
class ParallelCalls {
public:
    ParallelCalls(std::size_t count, const std::function<void(std::size_t)>& work) : m_count(count), m_work(&work) {}

    /// Makes the next call, if one is left.
    bool makeOne() {
        std::unique_lock lock(m_mutex);
        if (m_begun == m_count)
            return false;
        const std::size_t index = m_begun++;
        lock.unlock();
        std::exception_ptr thrown;
        try {
            (*m_work)(index);
        } catch (...) {
            thrown = std::current_exception();
        }
        lock.lock();
        if (!m_thrown)
            m_thrown = std::move(thrown);
        if (++m_ended == m_count)
            m_allEnded.notify_one();
        return true;
    }

    std::size_t waiting() {
        const std::lock_guard lock(m_mutex);
        return m_count - m_begun;
    }

    void finish() {
        std::unique_lock lock(m_mutex);
        m_allEnded.wait(lock, [&] { return m_ended == m_count; });
        if (m_thrown)
            std::rethrow_exception(m_thrown);
    }

private:
    std::size_t m_count;
    const std::function<void(std::size_t)>* m_work;
    std::mutex m_mutex;
    std::condition_variable m_allEnded;
    std::size_t m_begun = 0;
    std::size_t m_ended = 0;
    std::exception_ptr m_thrown;
};

QThreadPool& helperPool() {
    // Never destroyed, since that would have the program's exit wait for a compilation that nobody needs.
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool;
        made->setStackSize(os::deepStackBytes);
        made->setMaxThreadCount(std::max(QThread::idealThreadCount() - 1, 1));
        return made;
    }();
    return *pool;
}

} // namespace

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    const auto calls = std::make_shared<ParallelCalls>(count, work);
    const auto help = [calls] {
        while (calls->makeOne()) {
        }
    };
    std::size_t helpers = 0;
    do {
        while (helpers + 1 < calls->waiting() && helperPool().tryStart(help))
            ++helpers;
    } while (calls->makeOne());
    calls->finish();
}

} // namespace sheen
