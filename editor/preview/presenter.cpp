#include "editor/preview/presenter.h"

#include "render/gl/compositor.h"
#include "render/gl/gpu_choice.h"

#include <QOpenGLContext>
#include <QStyle>
#include <QThread>
#include <QWindow>

namespace sheen::editor {
namespace {

constexpr std::chrono::milliseconds longestHold(12);
constexpr std::chrono::milliseconds latePresent(250);

glm::ivec4 areaOf(const QRect& rect) {
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}

QSize sizeOf(const gl::Picture& picture) {
    return {picture.size.x, picture.size.y};
}

/// A software renderer's pictures are in memory already, so they are better read back.
bool keepsFramesInDriver() {
    const QByteArray wish = qgetenv("SHEEN_DIRECT_FRAMES");
    return wish == "1" || (wish != "0" && !gl::isSoftwareRenderer());
}

} // namespace

QRect placeOfPicture(QSize picture, QSize viewport) {
    const QSize fitted = picture.scaled(viewport, Qt::KeepAspectRatio);
    const QRect whole({0, 0}, viewport);
    const bool fills = viewport.width() - fitted.width() <= 8 && viewport.height() - fitted.height() <= 8;
    return fills ? whole : QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, fitted, whole);
}

/// A viewer that is current on a window.
class Presenter::Stage {
public:
    Stage(gl::Viewer viewer, QWindow& window) : m_viewer(std::move(viewer)), m_window(window) {}

    ~Stage() {
        m_compositor.reset();
        m_viewer->doneCurrent();
    }

    bool serves(const Wanted& wanted) const { return wanted.viewer == m_viewer && wanted.window == &m_window; }

    bool makeReady() {
        if (!m_viewer->makeCurrent(&m_window))
            return false;
        if (!m_compositor)
            m_compositor.emplace();
        return true;
    }

    bool present(const Wanted& wanted) {
        // A driver may learn of a window's new size only as it swaps.
        const QSize before = std::exchange(m_size, wanted.dressing.size);
        for (int swaps = before.isValid() && before != m_size ? 2 : 1; swaps > 0; --swaps) {
            compose(*wanted.picture, wanted.other.get(), wanted.dressing);
            m_viewer->swapBuffers(&m_window);
        }
        return gl::Compositor::finish();
    }

private:
    void compose(const gl::Picture& picture, const gl::Picture* other, const Dressing& dressing) {
        const QColor surround(surroundColor);
        m_compositor->begin({m_size.width(), m_size.height()}, {surround.redF(), surround.greenF(), surround.blueF()});
        const glm::ivec4 place = areaOf(placeOfPicture(sizeOf(picture), m_size));
        if (other && dressing.comparison == Comparison::Mode::Difference)
            m_compositor->drawDifference(picture, *other, differenceGain, place);
        else
            m_compositor->draw(picture, place, m_size.width());
        if (other && dressing.comparison == Comparison::Mode::Wipe)
            m_compositor->draw(*other, areaOf({{0, 0}, m_size}), dressing.divider);
        for (const Patch& patch : dressing.patches) {
            m_compositor->blend(reinterpret_cast<const QRgb*>(patch.image.constBits()),
                                areaOf({patch.place, patch.image.size()}));
        }
    }

    gl::Viewer m_viewer;
    QWindow& m_window;
    QSize m_size;
    std::optional<gl::Compositor> m_compositor;
};

Presenter::Presenter() : m_thread(QThread::create([this] { serve(); })) {
    m_thread->start();
}

Presenter::~Presenter() {
    {
        const std::scoped_lock lock(m_mutex);
        m_isStopping = true;
        wake();
    }
    m_thread->wait();
    // With the lock in serve(), this shows ThreadSanitizer that the thread is done.
    const std::scoped_lock lock(m_mutex);
}

void Presenter::wake() {
    m_isDue = true;
    m_changed.notify_all();
}

std::unique_ptr<gl::HostContext> Presenter::openContext() {
    std::unique_ptr<gl::HostContext> context = gl::openBestContext();
    if (context && keepsFramesInDriver())
        context->addViewer(*m_thread);
    if (!context || !context->viewer().has_value())
        return context;
    auto viewer = std::any_cast<gl::Viewer>(context->viewer());
    const std::scoped_lock lock(m_mutex);
    std::swap(m_newestViewer, viewer);
    if (!m_wanted.viewer) {
        m_wanted.viewer = m_newestViewer;
        wake();
    }
    return context;
}

void Presenter::show(gl::PicturePtr picture, gl::PicturePtr other) {
    // What is replaced goes after the lock, since the last of a viewer calls the driver.
    gl::Viewer viewer = picture ? std::any_cast<gl::Viewer>(picture->viewer) : nullptr;
    const std::scoped_lock lock(m_mutex);
    if (viewer)
        std::swap(m_wanted.viewer, viewer);
    std::swap(m_wanted.picture, picture);
    std::swap(m_wanted.other, other);
    m_isPictureNew = true;
    m_holdUntil = {};
    wake();
}

void Presenter::setWindow(QWindow* window) {
    std::unique_lock lock(m_mutex);
    m_wanted.window = window;
    wake();
    m_changed.wait(lock, [&] { return window || !m_holdsWindow; });
}

void Presenter::dress(Dressing dressing) {
    // Only this thread writes it.
    if (dressing == m_wanted.dressing)
        return;
    const std::scoped_lock lock(m_mutex);
    m_wanted.dressing = std::move(dressing);
    wake();
}

void Presenter::repaint() {
    const std::scoped_lock lock(m_mutex);
    wake();
}

void Presenter::expectFrame() {
    const std::scoped_lock lock(m_mutex);
    m_holdUntil = Clock::now() + longestHold;
}

bool Presenter::hasContext() const {
    const std::scoped_lock lock(m_mutex);
    return m_wanted.viewer != nullptr;
}

bool Presenter::isBusy() const {
    const std::scoped_lock lock(m_mutex);
    return m_isDue || m_busySince;
}

bool Presenter::isLate() const {
    const std::scoped_lock lock(m_mutex);
    return m_busySince && Clock::now() - *m_busySince > latePresent;
}

bool Presenter::takesPictures() const {
    if (isLate())
        return false;
    const std::scoped_lock lock(m_mutex);
    return m_isReady;
}

Presenter::Outcome Presenter::carryOut(const Wanted& wanted, std::optional<Stage>& stage) {
    if (stage && !stage->serves(wanted))
        stage.reset();
    if (!wanted.window || !wanted.viewer)
        return Outcome::NoWindow;
    if (!stage)
        stage.emplace(wanted.viewer, *wanted.window);
    if (!stage->makeReady())
        return Outcome::Failed;
    if (!wanted.picture || wanted.dressing.size.isEmpty())
        return Outcome::Ready;
    return stage->present(wanted) ? Outcome::Shown : Outcome::Failed;
}

void Presenter::serve() {
    std::optional<Stage> stage;
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [this] { return m_isDue; });
        m_changed.wait_until(lock, Clock::time_point(m_holdUntil), [this] { return m_isPictureNew; });
        if (m_isStopping)
            return;
        m_isDue = false;
        Wanted wanted = m_wanted;
        const bool isNew = std::exchange(m_isPictureNew, false);
        m_holdsWindow = m_holdsWindow || wanted.window;
        m_busySince = Clock::now();
        lock.unlock();

        const Outcome outcome = carryOut(wanted, stage);
        if (isNew && outcome == Outcome::Shown)
            emit presented(sizeOf(*wanted.picture));
        const gl::Viewer viewer = std::exchange(wanted, {}).viewer;

        lock.lock();
        m_busySince.reset();
        m_holdsWindow = stage.has_value();
        m_changed.notify_all();
        m_isReady = outcome == Outcome::Ready || outcome == Outcome::Shown;
        m_isPictureNew = m_isPictureNew || (isNew && outcome != Outcome::Shown);
        if (outcome == Outcome::Failed)
            abandon(viewer);
    }
}

// After a reset, the next frame brings another. Else frames are read back from now on.
void Presenter::abandon(const gl::Viewer& failed) {
    if (m_newestViewer == failed)
        m_newestViewer = nullptr;
    if (m_wanted.viewer == failed) {
        m_wanted.viewer = m_newestViewer;
        m_wanted.picture = m_wanted.other = nullptr;
    }
    wake();
    QMetaObject::invokeMethod(this, &Presenter::pictureLost, Qt::QueuedConnection);
}

} // namespace sheen::editor
