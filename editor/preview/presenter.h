#pragma once

#include "editor/preview/comparison.h"
#include "render/gl/qt_context.h"

#include <QImage>
#include <QObject>

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>

class QWindow;

namespace sheen::editor {

/// What shows around a picture that does not fill the viewport.
constexpr QRgb surroundColor = 0xff0e0f13;
constexpr int differenceGain = 4;

/// Where a picture goes in the viewport. A shadow map, or a picture from before a resize, has proportions of its own.
QRect placeOfPicture(QSize picture, QSize viewport);

/// Shows pictures that have stayed with the driver in an OpenGL window. It has a thread of its own, so that the
/// interface never waits for the driver, and what lies over the picture does not wait for a frame.
class Presenter : public QObject {
    Q_OBJECT

public:
    /// A part of what lies over the picture.
    struct Patch {
        QPoint place;
        QImage image; ///< Premultiplied.

        bool operator==(const Patch&) const = default;
    };

    /// All that the viewport adds to the pictures, in device pixels.
    struct Dressing {
        QSize size; ///< The window's. It is empty while that is not on the screen.
        std::optional<Comparison::Mode> comparison;
        int divider = 0;
        std::vector<Patch> patches;

        bool operator==(const Dressing&) const = default;
    };

    Presenter();
    ~Presenter() override;

    /// A gl::ContextOpener, for any thread.
    std::unique_ptr<gl::HostContext> openContext();
    /// From any thread. `other` is the comparison's, if there is one.
    void show(gl::PicturePtr picture, gl::PicturePtr other);

    /// With null, it waits until the last window is no longer drawn to.
    void setWindow(QWindow* window);
    void dress(Dressing dressing);
    void repaint();
    /// A new dressing waits a moment for the frame that has been started, so that gizmos move with the picture.
    void expectFrame();

    bool hasContext() const;
    bool isBusy() const;
    /// True while the driver holds the thread up, as one may that is compiling for another.
    bool isLate() const;
    /// False while frames had better be read back. So is the first, since a GPU's driver takes longer over a second
    /// context and its window than over that frame.
    bool takesPictures() const;

signals:
    /// A new picture of that size has reached the screen. This comes on the presenter's thread.
    void presented(QSize picture);
    /// The driver could not show the picture, as after a reset.
    void pictureLost();

private:
    using Clock = std::chrono::steady_clock;
    class Stage;

    struct Wanted {
        QWindow* window = nullptr;
        gl::Viewer viewer; ///< The picture's, else the newest that has not failed.
        gl::PicturePtr picture;
        gl::PicturePtr other;
        Dressing dressing;
    };

    enum class Outcome { NoWindow, Ready, Shown, Failed };

    static Outcome carryOut(const Wanted& wanted, std::optional<Stage>& stage);
    void serve();
    /// With the mutex locked, like wake().
    void abandon(const gl::Viewer& failed);
    void wake();

    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    Wanted m_wanted;
    bool m_isDue = false;
    bool m_isPictureNew = false;
    bool m_isStopping = false;
    Clock::time_point m_holdUntil;
    std::optional<Clock::time_point> m_busySince;
    bool m_holdsWindow = false;
    gl::Viewer m_newestViewer;
    bool m_isReady = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace sheen::editor
