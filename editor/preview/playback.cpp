#include "editor/preview/playback.h"

#include "editor/preview/preview.h"

namespace sheen::editor {
namespace {

constexpr qint64 tickMilliseconds = 16;

} // namespace

Playback::Playback(Workspace& workspace, Preview& preview, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_preview(preview) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (!m_sinceTick.isValid())
            return;
        const qint64 elapsed = std::max<qint64>(m_sinceTick.restart(), 1);
        m_workspace.setTime(m_workspace.scene().time + static_cast<float>(elapsed) / 1000);
    });
    connect(&preview, &Preview::shotChanged, this, &Playback::scheduleTick);
    connect(&preview, &Preview::pausedChanged, this, [this] { m_sinceTick.invalidate(); });
}

void Playback::setPlaying(bool playing) {
    if (m_playing == playing)
        return;
    m_playing = playing;
    scheduleTick();
    emit playingChanged(playing);
}

void Playback::step() {
    setPlaying(false);
    m_workspace.setTime(m_workspace.scene().time + 1.0f / 60);
}

void Playback::scheduleTick() {
    if (!m_playing || m_preview.isPaused() || !m_preview.shot() || !m_preview.shot()->rendering.animated) {
        m_timer.stop();
        m_sinceTick.invalidate();
        return;
    }
    if (!m_sinceTick.isValid())
        m_sinceTick.start();
    m_timer.start(static_cast<int>(std::max<qint64>(tickMilliseconds - m_sinceTick.elapsed(), 0)));
}

} // namespace sheen::editor
