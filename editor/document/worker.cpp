#include "editor/document/worker.h"

#include "render/compiler/source/codes.h"
#include "render/compiler/source/exceptions.h"
#include "render/os/process.h"
#include "render/os/system.h"

#include <QCoreApplication>
#include <QThread>

#include <algorithm>
#include <atomic>

namespace sheen::editor {
namespace {

std::atomic<int> jobsWritingFiles = 0;

} // namespace

Worker::Worker() : m_thread(QThread::create([this] { serve(); })) {
    m_thread->setStackSize(os::deepStackBytes);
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
    m_thread->requestInterruption();
    m_thread->wait();
    // With the lock at the end of serve(), this shows ThreadSanitizer that the thread is done.
    const std::scoped_lock lock(m_mutex);
}

WorkerAlarm& Worker::alarm() {
    static WorkerAlarm shared;
    return shared;
}

void Worker::raiseAlarm(const Diagnostic& error) {
    emit alarm().jobFailed(tr("A background job failed: %1").arg(QString::fromStdString(error.message)));
}

bool Worker::isAnyWritingFiles() {
    return jobsWritingFiles > 0;
}

void Worker::post(Job job) {
    const std::scoped_lock lock(m_mutex);
    const Ticket& ticket = job.ticket;
    if (!ticket.tag.empty())
        m_pending -= std::erase_if(m_jobs, [&](const Job& waiting) { return waiting.ticket.tag == ticket.tag; });
    ++m_pending;
    if (!m_stopping && !m_thread->isRunning()) {
        const auto error = Diagnostic::error(code::outOfMemory, {}, phrase("the system has no room for another thread"),
                                             Fault::Machine);
        return handBack({job.receiver, std::bind_front(std::move(job.fail), error)});
    }
    const auto place =
        std::ranges::find_if(m_jobs, [&](const Job& waiting) { return waiting.ticket.priority > ticket.priority; });
    m_jobs.insert(place, std::move(job));
    m_wake.notify_one();
}

Worker::Reply Worker::perform(Job& job) {
    const int writers = job.ticket.writesFiles ? 1 : 0;
    Reply reply;
    jobsWritingFiles += writers;
    try {
        reply = job.work();
    } catch (...) {
        reply = std::bind_front(std::move(job.fail), describeCurrentException());
    }
    jobsWritingFiles -= writers;
    return reply;
}

void Worker::handBack(Finished finished) {
    m_finished.push_back(std::move(finished));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void Worker::serve() {
    os::lowerThreadPriority();
    while (true) {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, [this] { return m_stopping || !m_jobs.empty(); });
        if (m_stopping)
            break;
        Job job = std::move(m_jobs.front());
        m_jobs.pop_front();
        lock.unlock();
        Reply reply = job.receiver ? perform(job) : Reply();
        job.work = {};
        job.fail = {};
        lock.lock();
        handBack({std::move(job.receiver), std::move(reply)});
    }
    const std::scoped_lock lock(m_mutex);
    try {
        if (m_last)
            m_last();
    } catch (...) {
        // The owner is going, so only the terminal is left to tell.
        qWarning("%s", describeCurrentException().message.c_str());
    }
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
