#pragma once

#include "render/pipeline/bake_job.h"

#include <QTimer>

namespace sheen::editor {

/// Follows the bakes that the pictures on show are waiting for, and says when a frame would look better.
class BakeWatcher : public QObject {
    Q_OBJECT

public:
    enum class State {
        Done,
        Waiting, ///< For the scene to stop changing.
        Baking,
        Stopped
    };

    BakeWatcher();

    /// The first is that of the main picture.
    void watch(std::vector<pipeline::FrameBake> bakes);
    /// While a frame is being drawn it may replace the bakes, so they are left alone.
    void hold() { m_timer.stop(); }
    /// Pauses the bakes until a frame asks for them again.
    void pause();

    State state() const;
    bool isBusy() const { return state() == State::Waiting || state() == State::Baking; }
    float progress() const;
    /// A stopped bake keeps what it has, until it is resumed or something static changes.
    void setStopped(bool stopped);

signals:
    void changed();
    void frameWanted();

private:
    void poll();

    std::vector<pipeline::FrameBake> m_bakes; ///< Only those that are not final.
    QTimer m_timer;
};

} // namespace sheen::editor
