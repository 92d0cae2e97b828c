#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace sheen::editor {

class Preview;
class Workspace;

/// Advances the scene's time, one step for each finished frame, while the picture depends on it.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(Workspace& workspace, Preview& preview, QObject* parent = nullptr);

    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);

    /// Pauses, and moves on by one frame of sixty a second.
    void step();

signals:
    void playingChanged(bool playing);

private:
    void scheduleTick();

    Workspace& m_workspace;
    Preview& m_preview;
    bool m_playing = true;
    QElapsedTimer m_sinceTick;
    QTimer m_timer;
};

} // namespace sheen::editor
