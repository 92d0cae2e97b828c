#pragma once

#include <QObject>
#include <QPointer>

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

class QThread;

namespace sheen::editor {

/// One thread that runs jobs in turn and hands their results back to the thread that made it.
class Worker : public QObject {
public:
    /// The compiler recurses as deep here as on a main thread, and some systems give other threads half a megabyte.
    static constexpr unsigned stackBytes = 16 << 20;

    enum class Priority { Urgent, Background };

    struct Ticket {
        /// A waiting job with the same tag is dropped. Jobs without a tag never are.
        std::string tag;
        Priority priority = Priority::Urgent;
    };

    Worker();
    /// Drops the waiting jobs and waits for the running one.
    ~Worker() override;

    /// Runs `work()` on the thread, then `done(result)` here. Both are skipped once `receiver` is gone.
    template <class Work, class Done>
    void run(Ticket ticket, const QObject* receiver, Work work, Done done) {
        post(std::move(ticket), receiver, [work = std::move(work), done = std::move(done)]() mutable -> Reply {
            return [result = work(), done = std::move(done)]() mutable { done(std::move(result)); };
        });
    }

    /// True once every job has run and its result has been handed back.
    bool isIdle() const { return m_pending == 0; }

    /// Drops the waiting jobs, runs `last` on the thread and ends it.
    void stop(std::function<void()> last = {});

private:
    using Reply = std::function<void()>;
    struct Job {
        Ticket ticket;
        QPointer<const QObject> receiver;
        std::function<Reply()> work;
    };
    struct Finished {
        QPointer<const QObject> receiver;
        Reply reply;
    };

    void post(Ticket ticket, const QObject* receiver, std::function<Reply()> work);
    void serve();
    /// Hands back one result.
    void customEvent(QEvent* event) override;

    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::deque<Job> m_jobs;
    std::deque<Finished> m_finished; ///< Not carried by Qt's events, whose locking ThreadSanitizer cannot see.
    std::size_t m_pending = 0;       ///< The owner's thread alone counts.
    bool m_stopping = false;
    std::function<void()> m_last;
    std::unique_ptr<QThread> m_thread;
};

} // namespace sheen::editor
