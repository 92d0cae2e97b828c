#include "render/gl/activity.h"

namespace sheen::gl {

Activity::Status Activity::status() const {
    const std::scoped_lock lock(m_mutex);
    return m_status;
}

void Activity::stop() {
    const std::scoped_lock lock(m_mutex);
    m_stopped = true;
    if (m_stopWord)
        *m_stopWord = 1;
}

void Activity::report(Step step, const Draw* draw) {
    if (draw)
        publish({step, draw->program->location, draw->label});
    else
        publish({step});
}

void Activity::report(Step step, Location location) {
    publish({step, std::move(location)});
}

void Activity::publish(Status status) {
    const std::scoped_lock lock(m_mutex);
    status.since = m_status.step == Step::Preparing ? std::chrono::steady_clock::now() : m_status.since;
    m_status = std::move(status);
}

void Activity::setStopWord(volatile std::int32_t* word) {
    const std::scoped_lock lock(m_mutex);
    m_stopWord = word;
    if (word)
        *word = m_stopped ? 1 : 0;
}

} // namespace sheen::gl
