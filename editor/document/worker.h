#pragma once

#include "render/compiler/source/diagnostic.h"

#include <QObject>
#include <QPointer>

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

class QThread;

namespace sheen::editor {

/// Tells of the jobs that threw and whose results have no room for an error.
class WorkerAlarm : public QObject {
    Q_OBJECT

signals:
    void jobFailed(const QString& message);
};

/// One thread that runs jobs in turn and hands their results back to the thread that made it.
class Worker : public QObject {
public:
    enum class Priority { Urgent, Background };

    struct Ticket {
        /// A waiting job with the same tag is dropped. Jobs without a tag never are.
        std::string tag;
        Priority priority = Priority::Urgent;
        bool writesFiles = false; ///< Once it has begun, quitting waits for it however long it takes.
    };

    Worker();
    /// Drops the waiting jobs and waits for the running one.
    ~Worker() override;

    /// Runs `work()` on the thread, then `done(result)` here. Both are skipped once `receiver` is gone.
    ///
    /// If `work` throws, `done` gets the error when it takes a Result or Diagnostics. Else it is skipped and the alarm
    /// is raised, so a client that waits for `done` asks for a Result.
    template <class Work, class Done>
    void run(Ticket ticket, const QObject* receiver, Work work, Done done) {
        using Value = std::invoke_result_t<Work&>;
        const auto take = std::make_shared<Done>(std::move(done));
        auto succeed = [work = std::move(work), take]() mutable -> Reply {
            return [result = work(), take]() mutable { (*take)(std::move(result)); };
        };
        FailureReply fail = raiseAlarm;
        if constexpr (std::is_same_v<Value, Diagnostics>)
            fail = [take](Diagnostic error) { (*take)(Value{std::move(error)}); };
        else if constexpr (requires { typename Value::unexpected_type; })
            fail = [take](Diagnostic error) { (*take)(Value(tl::unexpected(std::move(error)))); };
        post({std::move(ticket), receiver, std::move(succeed), std::move(fail)});
    }

    /// The one for all workers.
    static WorkerAlarm& alarm();
    static bool isAnyWritingFiles();

    /// True once every job has run and its result has been handed back.
    bool isIdle() const { return m_pending == 0; }

    /// Drops the waiting jobs, requests the thread's interruption for the running one, runs `last` on the thread and
    /// ends it.
    void stop(std::function<void()> last = {});

private:
    using Reply = std::function<void()>;
    using FailureReply = std::function<void(Diagnostic)>;
    struct Job {
        Ticket ticket;
        QPointer<const QObject> receiver;
        std::function<Reply()> work;
        FailureReply fail;
    };
    struct Finished {
        QPointer<const QObject> receiver;
        Reply reply;
    };

    static void raiseAlarm(const Diagnostic& error);
    static Reply perform(Job& job);
    void post(Job job);
    /// With the mutex locked.
    void handBack(Finished finished);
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
