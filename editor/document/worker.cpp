#include "editor/document/worker.h"

#include <QCoreApplication>
#include <QThread>

#include <algorithm>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace sheen::editor {

Worker::Worker() : m_thread(QThread::create([this] { serve(); })) {
    m_thread->setStackSize(stackBytes);
    m_thread->start();
}

Worker::~Worker() {
    stop();
}

void Worker::stop(std::function<void()> last) {
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
        m_last = std::move(last);
    }
    m_wake.notify_one();
    m_thread->wait();
    // With the lock at the end of serve(), this shows ThreadSanitizer that the thread is done.
    const std::scoped_lock lock(m_mutex);
}

void Worker::post(Ticket ticket, const QObject* receiver, std::function<Reply()> work) {
    {
        const std::scoped_lock lock(m_mutex);
        if (!ticket.tag.empty())
            m_pending -= std::erase_if(m_jobs, [&](const Job& job) { return job.ticket.tag == ticket.tag; });
        ++m_pending;
        const auto place =
            std::ranges::find_if(m_jobs, [&](const Job& job) { return job.ticket.priority > ticket.priority; });
        m_jobs.insert(place, Job{std::move(ticket), receiver, std::move(work)});
    }
    m_wake.notify_one();
}

void Worker::serve() {
#ifdef Q_OS_LINUX
    // Typing comes first on a busy machine. Linux ignores QThread's priorities, but is nice by thread, and a software
    // renderer's threads inherit that.
    [[maybe_unused]] const int niceness = nice(5);
#endif
    while (true) {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, [this] { return m_stopping || !m_jobs.empty(); });
        if (m_stopping)
            break;
        Job job = std::move(m_jobs.front());
        m_jobs.pop_front();
        lock.unlock();
        Reply reply = job.receiver ? job.work() : Reply();
        job.work = {};
        lock.lock();
        m_finished.push_back({std::move(job.receiver), std::move(reply)});
        lock.unlock();
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
    }
    const std::scoped_lock lock(m_mutex);
    if (m_last)
        m_last();
}

void Worker::customEvent(QEvent*) {
    std::unique_lock lock(m_mutex);
    const Finished finished = std::move(m_finished.front());
    m_finished.pop_front();
    lock.unlock();
    --m_pending;
    if (finished.receiver)
        finished.reply();
}

} // namespace sheen::editor
