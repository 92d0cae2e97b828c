#include "editor/document/path_poller.h"

#include <algorithm>

namespace sheen::editor {

PathPoller::PathPoller() : m_thread([this](const std::stop_token& stop) { poll(stop); }) {}

PathPoller::~PathPoller() {
    m_ended.countDown();
}

void PathPoller::addPath(const QString& path) {
    const os::FileStamp stamp = os::stampOf(path.toStdString());
    const std::lock_guard lock(m_mutex);
    m_stamps[path.toStdString()] = stamp;
}

void PathPoller::removePath(const QString& path) {
    const std::lock_guard lock(m_mutex);
    m_stamps.erase(path.toStdString());
}

void PathPoller::poll(const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    constexpr Clock::duration shortestRest = std::chrono::milliseconds(100);
    constexpr Clock::duration longestRest = std::chrono::seconds(2);
    constexpr int restsForEachLook = 30;
    for (Clock::duration rest = shortestRest; !m_ended.waitFor(rest);) {
        const Clock::time_point start = Clock::now();
        lookAtAll(stop);
        rest = std::clamp((Clock::now() - start) * restsForEachLook, shortestRest, longestRest);
    }
}

void PathPoller::lookAtAll(const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    const std::map<std::string, os::FileStamp> known = m_stamps;
    lock.unlock();
    for (const auto& [path, before] : known) {
        if (stop.stop_requested())
            return;
        const os::FileStamp now = os::stampOf(path);
        if (now == before)
            continue;
        lock.lock();
        // Meanwhile it may have been removed, or added again.
        const auto entry = m_stamps.find(path);
        const bool isNews = entry != m_stamps.end() && entry->second == before;
        if (isNews)
            entry->second = now;
        lock.unlock();
        if (isNews && before.isFolder)
            emit directoryChanged(QString::fromStdString(path));
        else if (isNews)
            emit fileChanged(QString::fromStdString(path));
    }
}

} // namespace sheen::editor
