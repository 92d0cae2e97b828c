#pragma once

#include "editor/document/workspace.h"
#include "editor/preview/bake_watcher.h"
#include "editor/preview/comparison.h"
#include "editor/preview/last_good_shaders.h"
#include "editor/preview/probe_picture.h"
#include "editor/preview/render_thread.h"
#include "editor/preview/retyping.h"

#include <QElapsedTimer>
#include <QImage>
#include <QTimer>

#include <optional>

namespace sheen::editor {

class Presenter;
struct FinishedFrame;

/// What to show of the frame; the fields mean what they do in pipeline::RenderOptions.
struct FrameView {
    int drawLimit = -1;
    std::optional<pipeline::TargetLabel> showTarget;
    bool timeDraws = false;

    bool operator==(const FrameView&) const = default;
};

/// A finished frame.
struct Shot {
    QSize size;         ///< While a heavy scene is moving, it is smaller than Preview::size().
    QImage image;       ///< Top row first. Null if the frame has stayed with the driver, as `rendering.picture`.
    scene::Scene scene; ///< With its pipeline chosen.
    pipeline::Rendering rendering;
    double seconds = 0;                ///< What the frame took, from scene to pixels.
    std::optional<ProbePicture> probe; ///< The numbers behind `image`, while a value is being probed.
};
using ShotPtr = std::shared_ptr<const Shot>;

/// Why a frame is late.
struct Delay {
    double seconds = 0;
    gl::Activity::Status status;
};

/// Keeps a picture of the workspace up to date, on a thread that owns the renderer. A still scene draws nothing.
///
/// A late frame is stopped when a newer one is wanted. If it does not stop, as in a driver's compiler, newer code gets
/// a new thread and the old one is left to finish.
class Preview : public QObject {
    Q_OBJECT

public:
    explicit Preview(Workspace& workspace, QObject* parent = nullptr);
    ~Preview() override;

    /// Draws `input` once, unseen, so that the work of its first frame is done while the window is being built.
    void warmUp(const std::string& input);

    /// In device pixels. Nothing is drawn until it is set.
    void setSize(QSize size);
    QSize size() const { return m_size; }

    /// The picture to show: while the code is broken, the last good one. Null at first.
    ShotPtr shot() const { return m_shot; }
    /// The comparison's other picture, else null.
    ShotPtr otherShot() const { return m_otherShot; }
    /// Is given each frame that stays with the driver, as soon as it is drawn.
    Presenter& presenter() { return *m_presenter; }
    /// What the newest frame reported, even if it is not shown.
    const Diagnostics& diagnostics() const { return m_diagnostics; }
    /// True while shot() is older than the code.
    bool isStale() const { return m_stale; }
    /// True when no frame is being drawn, or waiting to be or for a bake.
    bool isIdle() const;
    /// Set while a frame has taken more than a second.
    const std::optional<Delay>& delay() const { return m_delay; }

    const FrameView& frameView() const { return m_frameView; }
    void setFrameView(FrameView view);

    const std::optional<Comparison>& comparison() const { return m_comparison; }
    void setComparison(std::optional<Comparison> comparison);
    std::optional<Counterpart> counterpart() const;
    /// Keeps the present comparison's mode.
    void compareWith(std::optional<Counterpart> other);

    const std::optional<ValueProbe>& probe() const { return m_probe; }
    /// Shows the probe's values in place of the picture, its comparison and its frame view.
    void setProbe(std::optional<ValueProbe> probe);

    const pipeline::Guides& guides() const { return m_guides; }
    /// Their object is the selected one.
    void setGuides(const pipeline::Guides& guides);

    BakeWatcher& bake() { return m_bake; }
    /// Whether objects show the light of their lightmaps and probes alone.
    void setShowsBakedLight(bool shows);

    const assets::Mouse& mouse() const { return m_mouse; }
    void setMouse(const assets::Mouse& mouse);

    /// What effects read as "previous" belongs to this line. It moves on only while time does.
    std::string feedbackLine() const;
    void resetFeedback();

    /// Whether a slow scene is drawn smaller while it moves.
    bool adaptsResolution() const { return m_adaptsResolution; }
    void setAdaptsResolution(bool adapts) { m_adaptsResolution = adapts; }

    bool isPaused() const { return m_paused; }
    /// While paused, nothing is drawn.
    void setPaused(bool paused);

    /// What draws shot()'s scene again at the full size: with the code that it had, and without moving feedback on.
    pipeline::RenderOptions optionsForSameMoment() const;

    /// For thumbnails, captures and bakes: runs `Result<T> work(Renderer&)` on the render thread, between frames, and
    /// then `done(Result<T>)` here, unless `receiver` is gone. With no OpenGL, `done` gets that error.
    template <class Work, class Done>
    void enqueue(const QObject* receiver, Work work, Done done) {
        m_thread->run(Worker::Priority::Background, receiver, std::move(work), std::move(done));
    }

    /// The same for a short job that must not wait for playback to end. An edit stops it.
    template <class Work, class Done>
    void enqueueBetweenFrames(const QObject* receiver, Work work, Done done) {
        m_aside = m_thread->run(Worker::Priority::Urgent, receiver, std::move(work), std::move(done));
    }

signals:
    void shotChanged();
    void diagnosticsChanged();
    void frameViewChanged();
    void comparisonChanged();
    void probeChanged();
    void pausedChanged();
    void exportSizeChosen(QSize size); ///< By whoever exports. Empty stands for the viewport's own.
    void drawingChanged(bool drawing);
    /// Several times a second while there is a delay, and when it ends.
    void delayChanged();

private:
    /// Why a frame is wanted, in rising order of what it may have changed.
    enum class Cause { Rest, View, Scene, Code };

    /// The frame that the render thread has been given.
    struct Running {
        Cause cause = Cause::Rest;
        QSize size;
        std::shared_ptr<gl::Activity> activity;
        QElapsedTimer clock;
        bool isJudged = false; ///< Whether to leave its thread has been asked since the last edit.
    };

    /// What a document's next frame goes on from.
    struct Past {
        LastGoodShaders lastGood; ///< As it was when the document was last shown.
        int feedbackLine = 0;
        float time = 0;
    };

    std::unique_ptr<RenderThread> makeThread();
    void requestFrame(Cause cause);
    void startFrame();
    void chooseFeedback(pipeline::RenderOptions& options);
    void finishFrame(Result<FinishedFrame> frame);
    /// Ends the running frame with no picture, and asks for another.
    void dropFrame();
    QSize sizeFor(Cause cause) const;
    void announceDrawing();
    void watchBakes(bool areShown);

    void superviseFrame();
    bool isFrameSuperseded() const;
    void considerLeavingThread();
    void leaveThread();
    void setDelay(std::optional<Delay> delay);

    Workspace& m_workspace;
    QSize m_size;
    QSize m_drawnSize;
    FrameView m_frameView;
    std::optional<Comparison> m_comparison;
    std::optional<ValueProbe> m_probe;
    ShotPtr m_shot;
    ShotPtr m_otherShot;
    Diagnostics m_diagnostics;
    bool m_stale = false;
    bool m_paused = false;
    bool m_drawing = false;
    bool m_opened = true;    ///< No frame has been drawn of the document that is shown.
    bool m_isBehind = false; ///< The next frame was wanted before the last one ended.
    std::optional<Cause> m_wanted;
    double m_fullFrameSeconds = 0;
    QTimer m_sharpenTimer;
    QTimer m_tidyTimer;
    QTimer m_superviseTimer;
    std::optional<Running> m_running;
    std::optional<Delay> m_delay;
    std::shared_ptr<gl::Activity> m_aside;
    std::shared_ptr<gl::Activity> m_warmUp; ///< While there is one.
    LastGoodShaders m_lastGood;
    Retyping m_retyping;
    std::map<const Document*, Past> m_pasts;
    int m_feedbackLines = 0;
    pipeline::Guides m_guides;
    BakeWatcher m_bake;
    bool m_showsBakedLight = false;
    std::set<std::string> m_dragged; ///< Until another edit, since the drag may go on.
    assets::Mouse m_mouse;
    bool m_adaptsResolution = true;
    std::unique_ptr<Presenter> m_presenter;
    Worker m_helper; ///< For what must not wait for the driver.
    std::unique_ptr<RenderThread> m_thread;
    std::vector<std::unique_ptr<RenderThread>> m_leftThreads; ///< Still busy with what nobody wants.
};

/// The size at which a scene that takes this long at full size moves smoothly.
QSize movingSize(QSize full, double fullFrameSeconds);

/// An 8-bit image as Qt holds it, top row first.
QImage toQImage(const assets::Image& image);

} // namespace sheen::editor
