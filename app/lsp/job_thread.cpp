#include "app/lsp/job_thread.h"

#include "render/os/system.h"

#include <QThread>

namespace sheen::app::lsp {

JobThread::JobThread(Job whenIdle) : m_whenIdle(std::move(whenIdle)), m_thread(QThread::create([this] { serve(); })) {
    m_thread->setStackSize(os::deepStackBytes);
    m_thread->start();
}

JobThread::~JobThread() {
    {
        const std::lock_guard lock(m_mutex);
        m_isEnding = true;
    }
    m_changed.notify_all();
    m_thread->wait();
}

void JobThread::post(Job job) {
    const std::lock_guard lock(m_mutex);
    m_jobs.push_back(std::move(job));
    ++m_posted;
    m_changed.notify_all();
}

bool JobThread::finish(std::chrono::milliseconds patience) {
    std::unique_lock lock(m_mutex);
    while (m_finished < m_posted) {
        if (!m_changed.wait_for(lock, patience, [this, before = m_finished] { return m_finished > before; }))
            return false;
    }
    return true;
}

void JobThread::serve() {
    const auto inASecond = [] { return std::chrono::steady_clock::now() + std::chrono::seconds(1); };
    auto due = inASecond();
    for (std::unique_lock lock(m_mutex);;) {
        const bool hasJob = m_changed.wait_until(lock, due, [this] { return m_isEnding || !m_jobs.empty(); });
        if (m_isEnding)
            return;
        const Job job = hasJob ? std::move(m_jobs.front()) : m_whenIdle;
        if (hasJob)
            m_jobs.pop_front();
        lock.unlock();
        if (job)
            job();
        lock.lock();
        m_finished += hasJob;
        if (!hasJob)
            due = inASecond();
        m_changed.notify_all();
    }
}

} // namespace sheen::app::lsp
