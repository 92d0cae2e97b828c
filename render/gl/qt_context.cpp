#include "render/gl/qt_context.h"

#include "render/gl/egl_context.h"

#include <QGuiApplication>
#include <QLibrary>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QScreen>
#include <QThread>

#include <clocale>
#include <condition_variable>
#include <cstdlib>
#include <mutex>

namespace sheen::gl {
namespace {

enum class WindowSystem { None, X11, Other };

/// Qt ends the process if GLX has no format to offer, as when a driver has been updated under a running X server.
bool hasWorkingGlx() {
    int count = 0;
#if QT_CONFIG(xcb)
    using ListFormats = void* (*)(Display*, int, int*);
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    const auto listFormats = reinterpret_cast<ListFormats>(QLibrary::resolve("GLX", 0, "glXGetFBConfigs"));
    if (x11 && x11->display() && listFormats)
        std::free(listFormats(x11->display(), 0, &count));
#endif
    return count > 0;
}

WindowSystem windowSystem() {
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        return WindowSystem::None;
    const QString name = QGuiApplication::platformName();
    if (name == "xcb")
        return WindowSystem::X11;
    return name.startsWith("wayland") || name == "windows" || name == "cocoa" ? WindowSystem::Other
                                                                              : WindowSystem::None;
}

using Surface = std::shared_ptr<QOffscreenSurface>;

/// Lends hidden windows to other threads. They are never destroyed, since a thread may be stuck on one to the end.
class SurfacePool {
public:
    static SurfacePool& shared() {
        static auto* const pool = new SurfacePool;
        return *pool;
    }

    /// On the main thread.
    void add() {
        auto* surface = new QOffscreenSurface;
        surface->setFormat(windowFormat());
        surface->create();
        // Qt would replace the window under its context when that screen is unplugged.
        surface->screen()->disconnect(surface);
        giveBack(surface);
    }

    /// Null if the thread is told to end first, as the main thread may be waiting for just that.
    Surface borrow() {
        std::unique_lock lock(m_mutex);
        while (m_spare.empty()) {
            lock.unlock();
            QMetaObject::invokeMethod(qGuiApp, [this] { addIfNone(); });
            if (QThread::currentThread()->isInterruptionRequested())
                return nullptr;
            lock.lock();
            m_returned.wait_for(lock, std::chrono::milliseconds(50), [this] { return !m_spare.empty(); });
        }
        QOffscreenSurface* surface = m_spare.back();
        m_spare.pop_back();
        return {surface, [this](QOffscreenSurface* used) { giveBack(used); }};
    }

private:
    void addIfNone() {
        if (const std::lock_guard lock(m_mutex); !m_spare.empty())
            return;
        add();
    }

    void giveBack(QOffscreenSurface* surface) {
        const std::lock_guard lock(m_mutex);
        m_spare.push_back(surface);
        m_returned.notify_one();
    }

    std::mutex m_mutex;
    std::condition_variable m_returned;
    std::vector<QOffscreenSurface*> m_spare;
};

class QtContext : public HostContext {
public:
    bool open() {
        // Not every system gives the newest version before the one that is asked for.
        QSurfaceFormat format = windowFormat();
        for (const int minor : {5, 3, 1}) {
            format.setMinorVersion(minor);
            m_context.setFormat(format);
            if (m_context.create() && !m_context.isOpenGLES() && m_context.format().version() >= qMakePair(4, 1))
                return takeSurface() && makeCurrent();
        }
        return false;
    }

    bool makeCurrent() override {
        if (QOpenGLContext::currentContext() == &m_context || m_context.makeCurrent(m_surface.get()))
            return true;
        if (QOpenGLContext* other = QOpenGLContext::currentContext())
            other->doneCurrent();
        return false;
    }

    void addViewer(QThread& thread) override {
        // It draws into a child window that lets input through, which is known to work only there.
        if (windowSystem() != WindowSystem::X11)
            return;
        const auto viewer = std::make_shared<QOpenGLContext>();
        QSurfaceFormat format = windowFormat();
        format.setMinorVersion(std::min(format.minorVersion(), m_context.format().minorVersion()));
        viewer->setFormat(format);
        viewer->setShareContext(&m_context);
        if (!viewer->create() || !viewer->shareContext())
            return;
        viewer->moveToThread(&thread);
        m_viewer = viewer;
    }

    std::any viewer() const override { return m_viewer; }

private:
    bool takeSurface() {
        if (windowSystem() != WindowSystem::X11) {
            m_surface = SurfacePool::shared().borrow();
            return m_surface != nullptr;
        }
        m_surface = std::make_shared<QOffscreenSurface>();
        m_surface->setFormat(m_context.format());
        m_surface->create();
        return true;
    }

    Surface m_surface;
    QOpenGLContext m_context;
    std::any m_viewer;
};

} // namespace

QSurfaceFormat windowFormat() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(4, 5);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setOption(QSurfaceFormat::ResetNotification);
    format.setRedBufferSize(8);
    format.setGreenBufferSize(8);
    format.setBlueBufferSize(8);
    return format;
}

std::unique_ptr<HostContext> openQtContext() {
    const WindowSystem system = windowSystem();
    if (system == WindowSystem::None || (system == WindowSystem::X11 && !hasWorkingGlx()))
        return nullptr;
    auto context = std::make_unique<QtContext>();
    return context->open() ? std::move(context) : nullptr;
}

void reserveSurfaces(int count) {
    if (windowSystem() != WindowSystem::Other)
        return;
    for (; count > 0; --count)
        SurfacePool::shared().add();
}

std::unique_ptr<QCoreApplication> connectToWindowSystem() {
    if (hasEgl)
        return nullptr;
    // Qt is not to take the command's options for its own.
    static int argc = 1;
    static char name[] = "sheen";
    static char* argv[] = {name, nullptr};
    auto application = std::make_unique<QGuiApplication>(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    return application;
}

} // namespace sheen::gl
