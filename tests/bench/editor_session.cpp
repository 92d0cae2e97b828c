#include "tests/bench/editor_session.h"

#include "editor/code/code_panel.h"
#include "editor/preview/playback.h"
#include "editor/preview/presenter.h"
#include "editor/viewport/viewport.h"
#include "editor/viewport/viewport_panel.h"
#include "tests/bench/measure.h"

#include <QCoreApplication>
#include <QEventLoop>

namespace sheen::bench {

EditorSession::EditorSession() {
    m_window.viewport().viewport().installEventFilter(this);
    const auto notePresented = [this](QSize picture) {
        if (picture != m_sharpSize.load())
            return;
        m_lastShownAt = millisecondsOn(CLOCK_MONOTONIC);
        ++m_sharpFrames;
        QCoreApplication::postEvent(this, new QEvent(QEvent::User)); // Ends the wait.
    };
    connect(&preview().presenter(), &editor::Presenter::presented, this, notePresented, Qt::DirectConnection);
    m_window.setGeometry(0, 0, 1366, 768);
    m_window.show();
    m_window.activateWindow();
    m_window.docks().reset(); // They were laid out for the screen.
}

bool EditorSession::open(const std::string& input) {
    Result<scene::LoadedInput> loaded = scene::loadInput(input, workspace().store());
    if (!loaded)
        return false;
    for (editor::Document* document : workspace().documents())
        workspace().close(*document);
    const editor::ShotPtr before = preview().shot();
    workspace().adopt(input, std::move(*loaded));
    settle();
    waitUntil([this] { return workspace().shader() != nullptr; });
    return preview().shot() != before && !hasErrors(preview().diagnostics());
}

void EditorSession::setPlaying(bool playing) {
    m_window.findChild<editor::Playback*>()->setPlaying(playing);
}

editor::CodeEditor& EditorSession::code() {
    return *m_window.code().openFile(workspace().material()->shader);
}

double EditorSession::secondsToPicture(const std::function<void()>& action) {
    const int before = m_sharpFrames;
    const double start = millisecondsOn(CLOCK_MONOTONIC);
    action();
    waitUntil([&] { return m_sharpFrames != before; });
    const double end = m_lastShownAt > 0 ? m_lastShownAt.load() : millisecondsOn(CLOCK_MONOTONIC);
    settle();
    return (end - start) / 1e3;
}

void EditorSession::settle() {
    // Only frames this slow are drawn rough when changes follow each other closely.
    const bool isHeavy = preview().shot() && preview().shot()->seconds > 0.06;
    do {
        waitUntil([this] { return preview().isIdle(); });
        wait(isHeavy ? 220 : 40);
    } while (!preview().isIdle() || preview().presenter().isBusy());
}

void EditorSession::wait(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

bool EditorSession::eventFilter(QObject* watched, QEvent* event) {
    const editor::ShotPtr shot = preview().shot();
    if (event->type() == QEvent::Paint && shot != m_painted.lock()) {
        m_painted = shot;
        if (shot && shot->image.size() == preview().size()) {
            m_lastShownAt = 0;
            ++m_sharpFrames;
        }
    }
    if (event->type() == QEvent::Resize) {
        const auto* viewport = static_cast<const QWidget*>(watched);
        m_sharpSize = viewport->size() * viewport->devicePixelRatioF();
    }
    return false;
}

void EditorSession::waitUntil(const std::function<bool()>& isDone) {
    QTimer patience;
    patience.setSingleShot(true);
    patience.start(60'000);
    while (!isDone()) {
        if (!patience.isActive())
            throw std::runtime_error("the editor drew nothing for a minute");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

} // namespace sheen::bench
