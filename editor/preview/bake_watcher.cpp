#include "editor/preview/bake_watcher.h"

#include <algorithm>

namespace sheen::editor {

BakeWatcher::BakeWatcher() {
    m_timer.setInterval(std::chrono::milliseconds(120));
    connect(&m_timer, &QTimer::timeout, this, &BakeWatcher::poll);
}

void BakeWatcher::watch(std::vector<pipeline::FrameBake> bakes) {
    std::erase_if(bakes, [](const pipeline::FrameBake& bake) { return bake.isFinal; });
    if (bakes.empty() && m_bakes.empty())
        return;
    m_bakes = std::move(bakes);
    if (isBusy())
        m_timer.start();
    else
        m_timer.stop();
    emit changed();
}

void BakeWatcher::pause() {
    for (const pipeline::FrameBake& bake : m_bakes)
        bake.job->pause();
    watch({});
}

BakeWatcher::State BakeWatcher::state() const {
    if (m_bakes.empty())
        return State::Done;
    if (std::ranges::any_of(m_bakes, &pipeline::FrameBake::isOutdated))
        return State::Waiting;
    const auto isStopped = [](const pipeline::FrameBake& bake) { return bake.job->status().isCancelled; };
    return std::ranges::all_of(m_bakes, isStopped) ? State::Stopped : State::Baking;
}

float BakeWatcher::progress() const {
    if (m_bakes.empty())
        return 1;
    return m_bakes.front().isOutdated ? 0 : m_bakes.front().job->status().progress;
}

void BakeWatcher::setStopped(bool stopped) {
    for (const pipeline::FrameBake& bake : m_bakes) {
        if (!bake.isOutdated)
            bake.job->setCancelled(stopped);
    }
    watch(m_bakes);
}

void BakeWatcher::poll() {
    const bool isBehind = std::ranges::any_of(m_bakes, [](const pipeline::FrameBake& bake) {
        if (bake.isOutdated)
            return true;
        // An export or another view may have paused it.
        bake.job->start();
        const pipeline::BakeJob::Status status = bake.job->status();
        return status.isFinished || (status.light && status.light != bake.light);
    });
    emit changed();
    if (isBehind)
        emit frameWanted();
}

} // namespace sheen::editor
