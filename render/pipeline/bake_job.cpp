#include "render/pipeline/bake_job.h"

#include "render/compiler/source/exceptions.h"
#include "render/pipeline/tracing/lightmap_bake.h"

namespace sheen::pipeline {

BakeJob::BakeJob(std::shared_ptr<const StaticScene> scene) : m_scene(std::move(scene)) {}

BakeJob::~BakeJob() = default;

BakeJob::Status BakeJob::status() const {
    const std::scoped_lock lock(m_mutex);
    Status now = m_status;
    now.progress = m_progress;
    return now;
}

void BakeJob::start() {
    const std::scoped_lock lock(m_mutex);
    if (!m_status.isCancelled)
        launch(true);
}

void BakeJob::pause() {
    const std::scoped_lock lock(m_mutex);
    m_thread.request_stop();
}

void BakeJob::setCancelled(bool cancelled) {
    const std::scoped_lock lock(m_mutex);
    m_status.isCancelled = cancelled;
    if (cancelled)
        m_thread.request_stop();
    else
        launch(true);
}

void BakeJob::finish(const std::function<bool(float)>& keepsWaiting) {
    std::unique_lock lock(m_mutex);
    while (!m_status.isFinished) {
        launch(false);
        m_finished.wait_for(lock, std::chrono::milliseconds(50));
        lock.unlock();
        if (!keepsWaiting(m_progress))
            return pause();
        lock.lock();
    }
}

void BakeJob::launch(bool showsSteps) {
    if (m_status.isFinished || (m_thread.joinable() && !m_thread.get_stop_token().stop_requested()))
        return;
    // The new thread waits for the one that was stopped, so that the caller need not.
    m_thread = std::jthread([this, showsSteps, earlier = std::move(m_thread)](const std::stop_token& stop) mutable {
        earlier = {};
        try {
            work(stop, showsSteps);
        } catch (...) {
            const std::scoped_lock lock(m_mutex);
            m_status.failure = describeCurrentException();
            m_status.isFinished = true;
        }
        m_finished.notify_all();
    });
}

void BakeJob::work(const std::stop_token& stop, bool showsSteps) {
    if (status().isFinished)
        return;
    if (!m_bake) {
        auto bake = std::make_unique<LightmapBake>(m_scene, stop);
        if (stop.stop_requested())
            return;
        m_bake = std::move(bake);
    }
    const int all = m_bake->sampleCount();
    while (m_samplesShown < all) {
        // A step that was begun is completed, since all texels must have the same count.
        if (m_samplesBegun == m_samplesShown)
            m_samplesBegun = showsSteps ? std::min(std::max(4, 3 * m_samplesShown), all) : all;
        m_bake->gather(m_samplesBegun, stop, m_progress);
        if (stop.stop_requested())
            return;
        m_samplesShown = m_samplesBegun;
        auto light = std::make_shared<const BakedLight>(m_bake->result());
        const std::scoped_lock lock(m_mutex);
        m_status.light = std::move(light);
        m_status.isFinished = m_samplesShown == all;
    }
    m_bake.reset();
}

} // namespace sheen::pipeline
