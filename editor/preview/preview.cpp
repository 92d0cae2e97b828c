#include "editor/preview/preview.h"

#include "editor/preview/dragged_values.h"
#include "editor/preview/frame_job.h"
#include "editor/preview/freed_memory.h"
#include "editor/preview/presenter.h"

#include <algorithm>
#include <cmath>

namespace sheen::editor {
namespace {

constexpr double smoothFrameSeconds = 1.0 / 24;
constexpr int restMilliseconds = 180;

} // namespace

QSize movingSize(QSize full, double fullFrameSeconds) {
    if (fullFrameSeconds < 2 * smoothFrameSeconds)
        return full;
    // A few fixed steps let the renderer reuse its targets.
    const double divisor = std::min(std::round(2 * std::sqrt(fullFrameSeconds / smoothFrameSeconds)) / 2, 4.0);
    return (full / divisor).expandedTo({1, 1});
}

Preview::Preview(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_presenter(std::make_unique<Presenter>()), m_thread(makeThread()) {
    m_sharpenTimer.setSingleShot(true);
    m_sharpenTimer.setInterval(restMilliseconds);
    connect(&m_sharpenTimer, &QTimer::timeout, this, [this] {
        if (m_drawnSize != m_size)
            requestFrame(Cause::Rest);
    });
    m_tidyTimer.setSingleShot(true);
    m_tidyTimer.setInterval(std::chrono::milliseconds(500));
    connect(&m_tidyTimer, &QTimer::timeout, this, [this] {
        m_helper.run(
            {"tidy", Worker::Priority::Background}, this,
            [] {
                returnFreedMemory();
                return true;
            },
            [](bool) {});
    });
    m_superviseTimer.setInterval(std::chrono::milliseconds(80));
    connect(&m_superviseTimer, &QTimer::timeout, this, &Preview::superviseFrame);
    connect(&m_bake, &BakeWatcher::frameWanted, this, [this] { requestFrame(Cause::Rest); });
    connect(m_presenter.get(), &Presenter::pictureLost, this, [this] { requestFrame(Cause::Rest); });
    connect(&workspace, &Workspace::aboutToSwitch, this, [this] {
        if (!m_opened)
            m_pasts[&m_workspace.document()].lastGood = m_lastGood;
    });
    connect(&workspace, &Workspace::documentClosing, this,
            [this](const Document* document) { m_pasts.erase(document); });
    connect(&workspace, &Workspace::switched, this, [this] {
        if (m_workspace.input().empty()) {
            m_shot = m_otherShot = nullptr;
            m_presenter->show(nullptr, nullptr);
            m_diagnostics.clear();
            emit diagnosticsChanged();
            emit shotChanged();
        }
        m_bake.pause();
        m_opened = true;
        m_fullFrameSeconds = 0;
    });
    connect(&workspace.session(), &Session::filesChanged, this, [this] {
        m_retyping.noteEdit(m_workspace.sources().retyped());
        requestFrame(Cause::Code);
    });
    connect(&m_retyping, &Retyping::rested, this, [this] { requestFrame(Cause::Code); });
    connect(&workspace, &Workspace::sceneChanged, this, [this](const scene::Changes& changes) {
        m_dragged = m_workspace.document().isDragging() ? uniformsChangedBy(changes, m_workspace.shader().get())
                                                        : std::set<std::string>();
        requestFrame(Cause::Scene);
    });
    connect(&workspace, &Workspace::cameraChanged, this, [this] { requestFrame(Cause::View); });
    connect(&workspace, &Workspace::timeChanged, this, [this] { requestFrame(Cause::View); });
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        if (m_guides.wireframe || m_guides.normals)
            requestFrame(Cause::Rest);
    });
    // Opening the driver takes as long as building the window, so both go at once.
    m_thread->run(
        Worker::Priority::Urgent, this, [](pipeline::Renderer&) { return Result<void>(); }, [](const Result<void>&) {});
}

Preview::~Preview() {
    if (m_aside)
        m_aside->stop();
    if (m_warmUp)
        m_warmUp->stop();
    if (m_running)
        m_running->activity->stop();
}

std::unique_ptr<RenderThread> Preview::makeThread() {
    return std::make_unique<RenderThread>(m_workspace.store(), [this] { return m_presenter->openContext(); });
}

void Preview::warmUp(const std::string& input) {
    const auto drawSmall = [input](pipeline::Renderer& renderer) {
        return scene::loadInput(input, renderer.store()).and_then([&](const scene::LoadedInput& loaded) {
            // Not a power of two, for which llvmpipe would make other code than the real frame needs.
            return renderer
                .render(loaded.scene, {.width = 15, .height = 15, .bake = {pipeline::BakeRequest::Wait::Background}})
                .map([](const pipeline::Rendering&) {});
        });
    };
    const auto preload = [input, &store = m_workspace.store()] {
        return scene::loadInput(input, store).map([&](const scene::LoadedInput& loaded) {
            prepareWithoutDriver(loaded.scene, store);
        });
    };
    // Whatever fails here fails again in the real frame, which reports it.
    m_helper.run({}, this, preload, [](const Result<void>&) {});
    emit drawingChanged(true);
    m_warmUp = m_thread->run(Worker::Priority::Urgent, this, drawSmall, [this](const Result<void>&) {
        m_warmUp = nullptr;
        announceDrawing();
    });
}

void Preview::setSize(QSize size) {
    if (m_size == size)
        return;
    m_size = size;
    requestFrame(Cause::View);
}

bool Preview::isIdle() const {
    return !m_drawing && !m_bake.isBusy() && m_thread->isIdle() && !m_retyping.isUnderWay() &&
           (m_drawnSize == m_size || !m_sharpenTimer.isActive());
}

void Preview::setFrameView(FrameView view) {
    if (view == m_frameView)
        return;
    m_frameView = std::move(view);
    requestFrame(Cause::Rest);
    emit frameViewChanged();
}

void Preview::setComparison(std::optional<Comparison> comparison) {
    m_comparison = std::move(comparison);
    if (!m_comparison)
        m_otherShot = nullptr;
    requestFrame(Cause::Rest);
    emit comparisonChanged();
}

std::optional<Counterpart> Preview::counterpart() const {
    return m_comparison ? std::optional(m_comparison->other) : std::nullopt;
}

void Preview::compareWith(std::optional<Counterpart> other) {
    setComparison(other ? std::optional(Comparison{*other, m_comparison.value_or(Comparison()).mode}) : std::nullopt);
}

void Preview::setProbe(std::optional<ValueProbe> probe) {
    if (probe == m_probe)
        return;
    m_probe = std::move(probe);
    requestFrame(Cause::Code);
    emit probeChanged();
}

void Preview::setGuides(const pipeline::Guides& guides) {
    if (std::exchange(m_guides, guides) != guides)
        requestFrame(Cause::Rest);
}

void Preview::setShowsBakedLight(bool shows) {
    if (std::exchange(m_showsBakedLight, shows) != shows)
        requestFrame(Cause::Rest);
}

void Preview::setMouse(const assets::Mouse& mouse) {
    if (std::exchange(m_mouse, mouse) != mouse && m_shot && m_shot->rendering.mouseUse != pipeline::MouseUse::None)
        requestFrame(Cause::View);
}

std::string Preview::feedbackLine() const {
    const auto past = m_pasts.find(&m_workspace.document());
    return "viewport " + std::to_string(past == m_pasts.end() ? 0 : past->second.feedbackLine);
}

void Preview::resetFeedback() {
    m_pasts[&m_workspace.document()].feedbackLine = ++m_feedbackLines;
    requestFrame(Cause::Rest);
}

void Preview::chooseFeedback(pipeline::RenderOptions& options) {
    Past& past = m_pasts[&m_workspace.document()];
    const float time = m_workspace.scene().time;
    if (past.feedbackLine == 0 || (time == 0 && past.time != 0))
        past.feedbackLine = ++m_feedbackLines;
    options.history = std::exchange(past.time, time) == time ? pipeline::History::Hold : pipeline::History::Advance;
    options.feedback = {.name = feedbackLine(), .lasts = true};
}

pipeline::RenderOptions Preview::optionsForSameMoment() const {
    return {.width = m_size.width(),
            .height = m_size.height(),
            .history = pipeline::History::Hold,
            .feedback = {.name = feedbackLine(), .lasts = true},
            .mouse = m_mouse,
            .standIns = m_lastGood.shaders(),
            .bake = {pipeline::BakeRequest::Wait::Background}};
}

void Preview::setPaused(bool paused) {
    if (m_paused == paused)
        return;
    m_paused = paused;
    if (paused)
        m_bake.pause();
    requestFrame(Cause::Scene);
    emit pausedChanged();
}

void Preview::requestFrame(Cause cause) {
    m_wanted = std::max(m_wanted.value_or(cause), cause);
    if (m_aside && cause >= Cause::Scene)
        std::exchange(m_aside, nullptr)->stop();
    if (m_running && cause >= Cause::Scene)
        m_running->isJudged = false;
    if (m_drawing || m_paused || m_size.isEmpty() || m_workspace.input().empty())
        return;
    m_drawing = true;
    // Queued, so that the changes of one event share a frame. A drag's step or a retyped number comes alone, and
    // need not wait for the panels.
    const bool comesAlone = m_workspace.document().isDragging() || m_workspace.sources().retyped();
    QMetaObject::invokeMethod(this, &Preview::startFrame, comesAlone ? Qt::DirectConnection : Qt::QueuedConnection);
}

QSize Preview::sizeFor(Cause cause) const {
    // An edit after a pause is drawn sharp. Only a stream of them, or a moving view, is worth a rough frame.
    const bool moving = cause == Cause::View || (cause != Cause::Rest && m_sharpenTimer.isActive());
    return moving && m_adaptsResolution ? movingSize(m_size, m_fullFrameSeconds) : m_size;
}

void Preview::startFrame() {
    if (m_paused || m_size.isEmpty() || m_workspace.input().empty()) {
        m_drawing = false;
        return;
    }
    // Neither shortcut is for a slow frame: a retyped number draws it twice, and one left to the GPU cannot be stopped.
    const bool isQuick = m_shot && !m_opened && !m_probe && m_fullFrameSeconds < smoothFrameSeconds;
    if (m_opened)
        m_lastGood = m_pasts[&m_workspace.document()].lastGood;
    m_opened = false;
    const Cause cause = *std::exchange(m_wanted, std::nullopt);
    const QSize size = sizeFor(cause);
    FrameJob job{.scene = m_workspace.scene(),
                 .isSameScene = cause <= Cause::View,
                 .probe = m_probe,
                 .options = {.width = size.width(), .height = size.height()},
                 .lastGood = m_lastGood};
    job.options.keepsPicture = !m_probe && m_presenter->takesPictures();
    if (isQuick && m_isBehind && cause == Cause::View)
        job.options.wait = gl::Wait::ForFrameBefore;
    job.options.retyped = m_retyping.beginFrame(isQuick && !m_stale ? m_shot->rendering.frame.get() : nullptr);
    job.options.mouse = m_mouse;
    job.options.folding.moving = m_dragged;
    job.options.bake.wait = pipeline::BakeRequest::Wait::Background;
    job.options.showsBakedLight = m_showsBakedLight && !m_probe;
    chooseFeedback(job.options);
    if (!m_probe && m_frameView.drawLimit < 0) {
        job.options.guides = m_guides;
        const scene::Object* selected = job.scene.objects.find(scene::idOf<scene::Object>(m_workspace.selection()));
        job.options.guides.object =
            selected && selected->hasGeometry() ? job.scene.objects.indexOf(m_workspace.currentObject()) : -1;
    }
    if (!m_probe) {
        job.options.drawLimit = m_frameView.drawLimit;
        job.options.showTarget = m_frameView.showTarget;
        job.options.timeDraws = m_frameView.timeDraws;
    }
    if (m_comparison && !m_probe)
        job.other = m_comparison->otherScene(job.scene, m_workspace.savedScene(), m_workspace.universal());
    m_sharpenTimer.stop();
    m_bake.hold();
    m_presenter->expectFrame();
    m_superviseTimer.start();
    m_running = Running{cause, size};
    m_running->clock.start();
    announceDrawing();
    m_running->activity = m_thread->run(
        Worker::Priority::Urgent, this,
        [job = std::move(job), &presenter = *m_presenter](pipeline::Renderer& renderer) mutable {
            Result<FinishedFrame> frame = drawFrame(std::move(job), renderer);
            // From here, since the interface may be busy with the panels.
            if (frame && frame->shot->rendering.picture)
                presenter.show(frame->shot->rendering.picture,
                               frame->otherShot ? frame->otherShot->rendering.picture : nullptr);
            return frame;
        },
        [this, thread = m_thread.get()](Result<FinishedFrame> frame) {
            if (thread == m_thread.get())
                finishFrame(std::move(frame));
        });
}

void Preview::finishFrame(Result<FinishedFrame> frame) {
    m_workspace.session().watchFiles();
    if (!frame && m_running->activity->isStopped())
        return dropFrame();
    m_drawnSize = m_running->size;
    m_running.reset();
    m_drawing = false;
    m_superviseTimer.stop();
    announceDrawing();
    setDelay({});
    const Diagnostics diagnostics = frame ? frame->shot->rendering.diagnostics : Diagnostics{frame.error()};
    m_stale = frame && frame->stale;
    if (frame && !m_opened) {
        const double scale = static_cast<double>(m_size.width()) / m_drawnSize.width();
        // A rough frame bounds the cost of a sharp one, which lets a scene that has become light sharpen as it plays.
        if (m_drawnSize != m_size)
            m_fullFrameSeconds = std::min(m_fullFrameSeconds, frame->shot->seconds * scale * scale);
        else if (frame->shot->rendering.programsCompiled == 0)
            m_fullFrameSeconds = frame->shot->seconds;
        // Freeing a frame takes as long as it has draws, so another thread does that.
        FinishedFrame old{
            .shot = std::move(m_shot), .otherShot = std::move(m_otherShot), .lastGood = std::move(m_lastGood)};
        m_helper.run(
            {}, this, [old = std::move(old)] { return true; }, [](bool) {});
        m_lastGood = std::move(frame->lastGood);
        m_shot = std::move(frame->shot);
        m_workspace.setDrawnWith(m_shot->scene);
        m_otherShot = m_comparison ? std::move(frame->otherShot) : nullptr;
    }
    watchBakes(frame && !m_opened && !m_paused);
    m_sharpenTimer.start();
    m_tidyTimer.start();
    if (!frame)
        m_retyping.noteEdit(std::nullopt);
    m_isBehind = m_wanted.has_value();
    if (m_wanted)
        requestFrame(*m_wanted);
    if (m_diagnostics != diagnostics) {
        m_diagnostics = diagnostics;
        emit diagnosticsChanged();
    }
    emit shotChanged();
}

void Preview::dropFrame() {
    const Cause cause = std::exchange(m_running, std::nullopt)->cause;
    m_drawing = false;
    announceDrawing();
    m_retyping.noteEdit(std::nullopt);
    // The next may be as slow, so it is drawn rough first.
    m_sharpenTimer.start();
    requestFrame(cause);
}

void Preview::watchBakes(bool areShown) {
    std::vector<pipeline::FrameBake> bakes;
    for (const ShotPtr& shot : {m_shot, m_otherShot}) {
        if (shot && areShown)
            bakes.push_back(shot->rendering.bake);
    }
    m_bake.watch(std::move(bakes));
}

void Preview::announceDrawing() {
    emit drawingChanged(m_running || m_warmUp || !m_leftThreads.empty());
}

} // namespace sheen::editor
