#include "editor/preview/frame_job.h"
#include "editor/preview/preview.h"

#include <algorithm>

// What the preview does about a frame that takes too long.
namespace sheen::editor {
namespace {

constexpr double lateFrameSeconds = 1;
/// Each keeps a core busy, and a driver's compiler may hold a gigabyte.
constexpr std::size_t mostLeftThreads = 4;

} // namespace

void Preview::superviseFrame() {
    if (!m_running) {
        m_superviseTimer.stop();
        return setDelay({});
    }
    const double seconds = static_cast<double>(m_running->clock.elapsed()) / 1000;
    if (seconds < lateFrameSeconds)
        return setDelay({});
    const gl::Activity::Status status = m_thread->status();
    setDelay(m_paused ? std::nullopt : std::optional(Delay{seconds, status}));
    // Stopping loses nothing that the driver has compiled.
    if (m_warmUp)
        m_warmUp->stop();
    if (m_running->activity->isStopped()) {
        // The more threads have been left, the likelier it is that the newer code is slow too.
        if (seconds > lateFrameSeconds * (1.5 + static_cast<double>(m_leftThreads.size())))
            considerLeavingThread();
    } else if (isFrameSuperseded()) {
        if (status.step == gl::Activity::Step::Drawing && !m_opened)
            m_fullFrameSeconds = std::max(m_fullFrameSeconds, seconds);
        m_running->activity->stop();
    }
}

bool Preview::isFrameSuperseded() const {
    // If a moving view stopped its rough frames too, it might never show one.
    return m_paused || m_wanted >= Cause::Scene || (m_wanted == Cause::View && m_running->size == m_size);
}

void Preview::considerLeavingThread() {
    if (m_paused || m_wanted < Cause::Scene || m_leftThreads.size() >= mostLeftThreads)
        return;
    const gl::Activity::Status status = m_thread->status();
    if (status.step != gl::Activity::Step::Compiling) {
        // A new thread would wait for the same files as the old.
        if (m_opened || (status.step == gl::Activity::Step::Drawing && m_wanted == Cause::Code))
            leaveThread();
        return;
    }
    if (m_running->isJudged)
        return;
    m_running->isJudged = true;
    const auto judge = [status, scene = m_workspace.scene(), &store = m_workspace.store()] {
        return isObsolete(status, scene, store);
    };
    m_helper.run({"judge"}, this, judge, [this, judged = m_running->activity](bool obsolete) {
        if (obsolete && m_running && m_running->activity == judged)
            leaveThread();
    });
}

void Preview::leaveThread() {
    RenderThread* left = m_leftThreads.emplace_back(std::exchange(m_thread, makeThread())).get();
    left->close(this, [this, left] {
        // Queued, since the thread's worker is still handing this back.
        QTimer::singleShot(0, this, [this, left] {
            std::erase_if(m_leftThreads, [&](const auto& thread) { return thread.get() == left; });
            announceDrawing();
        });
    });
    dropFrame();
}

void Preview::setDelay(std::optional<Delay> delay) {
    if (!delay && !m_delay)
        return;
    m_delay = std::move(delay);
    emit delayChanged();
}

} // namespace sheen::editor
