#include "editor/preview/preview.h"

#include "editor/preview/freed_memory.h"
#include "editor/preview/last_good_shaders.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cmath>

namespace sheen::editor {
namespace {

constexpr double smoothFrameSeconds = 1.0 / 24;
constexpr int restMilliseconds = 180;

QImage viewOf(const assets::Image& image, QImage::Format format) {
    return {reinterpret_cast<const uchar*>(image.bytes.data()), image.width, image.height, format};
}

double secondsOn(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) * 1e-9;
}

ShotPtr makeShot(scene::Scene scene, pipeline::Rendering rendering, double seconds) {
    // The format that Qt paints without converting, so the interface thread only copies.
    QImage image = viewOf(rendering.image, QImage::Format_RGBX8888).convertToFormat(QImage::Format_RGB32);
    image.mirror();
    return std::make_shared<const Shot>(Shot{std::move(image), std::move(scene), std::move(rendering), seconds});
}

} // namespace

struct Preview::Request {
    Cause cause = Cause::Rest;
    bool opened = false;
    scene::Scene scene;
    std::optional<scene::Scene> other;
    std::optional<ValueProbe> probe;
    pipeline::RenderOptions options;
};

struct Preview::Outcome {
    ShotPtr shot;
    ShotPtr otherShot;
    Diagnostics diagnostics;
    bool stale = false;
};

QSize movingSize(QSize full, double fullFrameSeconds) {
    if (fullFrameSeconds < 2 * smoothFrameSeconds)
        return full;
    // A few fixed steps let the renderer reuse its targets.
    const double divisor = std::min(std::round(2 * std::sqrt(fullFrameSeconds / smoothFrameSeconds)) / 2, 4.0);
    return (full / divisor).expandedTo({1, 1});
}

QImage toQImage(const assets::Image& image) {
    return viewOf(image, QImage::Format_RGBA8888).copy().mirrored();
}

Preview::Preview(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {
    m_sharpenTimer.setSingleShot(true);
    m_sharpenTimer.setInterval(restMilliseconds);
    connect(&m_sharpenTimer, &QTimer::timeout, this, [this] {
        if (m_drawnSize != m_size)
            requestFrame(Cause::Rest);
    });
    m_tidyTimer.setSingleShot(true);
    m_tidyTimer.setInterval(std::chrono::milliseconds(500));
    connect(&m_tidyTimer, &QTimer::timeout, this, [this] {
        m_worker.run(
            {"tidy", Worker::Priority::Background}, this,
            [] {
                returnFreedMemory();
                return true;
            },
            [](bool) {});
    });
    connect(&workspace, &Workspace::opened, this, [this] {
        m_opened = true;
        m_fullFrameSeconds = 0;
    });
    connect(&workspace, &Workspace::filesChanged, this, [this] { requestFrame(Cause::Code); });
    connect(&workspace, &Workspace::sceneChanged, this, [this] { requestFrame(Cause::Scene); });
    connect(&workspace, &Workspace::cameraChanged, this, [this] { requestFrame(Cause::View); });
    connect(&workspace, &Workspace::timeChanged, this, [this] { requestFrame(Cause::View); });
    // Opening the driver takes as long as building the window, so both go at once.
    m_worker.run(
        {}, this, [this] { return renderer().has_value(); }, [](bool) {});
}

Preview::~Preview() {
    m_worker.stop([this] { m_renderer.reset(); });
}

void Preview::rehearse(const std::string& input) {
    const auto drawSmall = [this, input] {
        const Result<scene::LoadedInput> loaded = scene::loadInput(input, m_workspace.store());
        // Not a power of two, for which llvmpipe would make other code than the real frame needs.
        return loaded && renderer() && (*renderer())->render(loaded->scene, {.width = 15, .height = 15});
    };
    const auto preload = [this, input] {
        const Result<scene::LoadedInput> loaded = scene::loadInput(input, m_workspace.store());
        if (loaded)
            scene::preloadTextures(loaded->scene, m_workspace.store());
        return loaded.has_value();
    };
    emit drawingChanged(true);
    m_loader.run({}, this, preload, [](bool) {});
    m_worker.run({}, this, drawSmall, [this](bool) { emit drawingChanged(m_drawing); });
}

void Preview::setSize(QSize size) {
    if (std::exchange(m_size, size) != size)
        requestFrame(Cause::View);
}

bool Preview::isIdle() const {
    return !m_drawing && m_worker.isIdle() && (m_drawnSize == m_size || !m_sharpenTimer.isActive());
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

void Preview::setProbe(std::optional<ValueProbe> probe) {
    if (probe == m_probe)
        return;
    m_probe = std::move(probe);
    requestFrame(Cause::Code);
    emit probeChanged();
}

void Preview::setPaused(bool paused) {
    if (std::exchange(m_paused, paused) == paused)
        return;
    requestFrame(Cause::Scene);
    emit pausedChanged();
}

void Preview::requestFrame(Cause cause) {
    m_wanted = std::max(m_wanted.value_or(cause), cause);
    if (m_drawing || m_paused || m_size.isEmpty() || m_workspace.input().empty())
        return;
    m_drawing = true;
    // Queued, so that the changes of one event share a frame. A drag's step comes alone, and need not wait for the
    // panels.
    QMetaObject::invokeMethod(this, &Preview::startFrame,
                              m_workspace.isDragging() ? Qt::DirectConnection : Qt::QueuedConnection);
}

QSize Preview::sizeFor(Cause cause) const {
    // An edit after a pause is drawn sharp. Only a stream of them, or a moving view, is worth a rough frame.
    const bool moving = cause == Cause::View || (cause != Cause::Rest && m_sharpenTimer.isActive());
    return moving ? movingSize(m_size, m_fullFrameSeconds) : m_size;
}

void Preview::startFrame() {
    if (m_paused || m_size.isEmpty()) {
        m_drawing = false;
        return;
    }
    Request request{.cause = *std::exchange(m_wanted, std::nullopt),
                    .opened = std::exchange(m_opened, false),
                    .scene = m_workspace.scene(),
                    .probe = m_probe};
    const QSize size = sizeFor(request.cause);
    request.options.width = size.width();
    request.options.height = size.height();
    if (!m_probe) {
        request.options.drawLimit = m_frameView.drawLimit;
        request.options.showTarget = m_frameView.showTarget;
        request.options.timeDraws = m_frameView.timeDraws;
    }
    if (m_comparison && !m_probe) {
        request.other = request.scene;
        m_comparison->alter(*request.other);
    }
    m_sharpenTimer.stop();
    emit drawingChanged(true);
    m_worker.run(
        {"frame"}, this, [this, request = std::move(request)]() mutable { return draw(std::move(request)); },
        [this, size](Outcome outcome) {
            m_drawnSize = size;
            finishFrame(std::move(outcome));
        });
}

void Preview::finishFrame(Outcome outcome) {
    m_drawing = false;
    emit drawingChanged(false);
    m_workspace.watchFiles();
    if (outcome.shot && !m_opened) {
        const double scale = static_cast<double>(m_size.width()) / m_drawnSize.width();
        // A rough frame bounds the cost of a sharp one, which lets a scene that has become light sharpen as it plays.
        if (m_drawnSize != m_size)
            m_fullFrameSeconds = std::min(m_fullFrameSeconds, outcome.shot->seconds * scale * scale);
        else if (outcome.shot->rendering.programsCompiled == 0)
            m_fullFrameSeconds = outcome.shot->seconds;
        m_shot = std::move(outcome.shot);
        m_otherShot = m_comparison ? std::move(outcome.otherShot) : nullptr;
    }
    m_stale = outcome.stale;
    m_sharpenTimer.start();
    m_tidyTimer.start();
    if (m_wanted)
        requestFrame(*m_wanted);
    if (std::exchange(m_diagnostics, outcome.diagnostics) != outcome.diagnostics)
        emit diagnosticsChanged();
    emit shotChanged();
}

Result<pipeline::Renderer*> Preview::renderer() {
    if (!m_renderer)
        m_renderer = pipeline::Renderer::open(m_workspace.store());
    return m_renderer->map([](const std::unique_ptr<pipeline::Renderer>& open) { return open.get(); });
}

Preview::Outcome Preview::draw(Request request) {
    const Result<pipeline::Renderer*> open = renderer();
    if (!open)
        return {.diagnostics = {open.error()}};
    if (request.opened)
        m_lastGood = std::make_unique<LastGoodShaders>();
    if (request.probe)
        return drawProbe(**open, std::move(request));
    QElapsedTimer clock;
    clock.start();
    auto drawn = m_lastGood->draw(**open, request.scene, request.options, request.cause <= Cause::View);
    if (!drawn)
        return {.diagnostics = {drawn.error()}};
    Outcome outcome{.diagnostics = drawn->rendering.diagnostics, .stale = drawn->stale};
    if (request.other) {
        request.options.standIns = m_lastGood->shaders();
        request.options.drawLimit = -1;
        request.options.showTarget.clear();
        if (Result<pipeline::Rendering> other = (*open)->render(*request.other, request.options))
            outcome.otherShot = makeShot(std::move(*request.other), std::move(*other), 0);
    }
    outcome.shot = makeShot(std::move(request.scene), std::move(drawn->rendering), secondsOn(clock));
    return outcome;
}

Preview::Outcome Preview::drawProbe(pipeline::Renderer& open, Request request) {
    QElapsedTimer clock;
    clock.start();
    request.options.standIns = m_lastGood->shaders();
    auto drawn = ProbePicture::draw(open, request.scene, request.options, *request.probe);
    if (!drawn)
        return {.diagnostics = {drawn.error()}};
    QImage image = drawn->first.paint(request.probe->fitsRange);
    return {.shot =
                std::make_shared<const Shot>(Shot{std::move(image), std::move(request.scene), std::move(drawn->second),
                                                  secondsOn(clock), std::move(drawn->first)})};
}

} // namespace sheen::editor
