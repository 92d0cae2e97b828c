#include "editor/preview/window_context.h"

#include <QGuiApplication>
#include <QLibrary>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

#include <atomic>
#include <cstdlib>

namespace sheen::editor {
namespace {

/// Only there may a surface be made off the interface thread. Qt ends the process if GLX has no format to offer, as
/// when a driver has been updated under a running X server.
bool hasWorkingGlx() {
    const auto* application = qobject_cast<QGuiApplication*>(QCoreApplication::instance());
    const auto* x11 = application ? application->nativeInterface<QNativeInterface::QX11Application>() : nullptr;
    using ListFormats = void* (*)(Display*, int, int*);
    int count = 0;
    if (!x11 || !x11->display())
        return false;
    if (const auto listFormats = reinterpret_cast<ListFormats>(QLibrary::resolve("GLX", 0, "glXGetFBConfigs")))
        std::free(listFormats(x11->display(), 0, &count));
    return count > 0;
}

class WindowContext : public gl::HostContext {
public:
    bool open() {
        m_context.setFormat(windowFormat());
        if (!m_context.create() || m_context.isOpenGLES() || m_context.format().version() < qMakePair(4, 1))
            return false;
        m_surface.setFormat(m_context.format());
        m_surface.create();
        return makeCurrent();
    }

    bool isSoftware() const {
        const QByteArray name(reinterpret_cast<const char*>(m_context.functions()->glGetString(GL_RENDERER)));
        return name.startsWith("llvmpipe");
    }

    void addViewer(QThread& thread) {
        const auto viewer = std::make_shared<QOpenGLContext>();
        viewer->setFormat(windowFormat());
        viewer->setShareContext(&m_context);
        if (!viewer->create() || !viewer->shareContext())
            return;
        viewer->moveToThread(&thread);
        m_viewer = viewer;
    }

    bool makeCurrent() override {
        if (QOpenGLContext::currentContext() == &m_context || m_context.makeCurrent(&m_surface))
            return true;
        if (QOpenGLContext* other = QOpenGLContext::currentContext())
            other->doneCurrent();
        return false;
    }

    std::any viewer() const override { return m_viewer; }

private:
    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    std::any m_viewer;
};

} // namespace

QSurfaceFormat windowFormat() {
    QSurfaceFormat format;
    format.setVersion(4, 5); // Qt falls back on the newest before it.
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setOption(QSurfaceFormat::ResetNotification);
    format.setRedBufferSize(8);
    format.setGreenBufferSize(8);
    format.setBlueBufferSize(8);
    return format;
}

std::unique_ptr<gl::HostContext> openWindowContext(QThread* viewingThread) {
    const QByteArray wish = qgetenv("SHEEN_DIRECT_FRAMES");
    const bool takesSoftware = wish == "1";
    static std::atomic<bool> isSoftware = qEnvironmentVariableIsSet("LIBGL_ALWAYS_SOFTWARE");
    if (wish == "0" || (isSoftware && !takesSoftware) || !hasWorkingGlx())
        return nullptr;
    auto context = std::make_unique<WindowContext>();
    if (!context->open())
        return nullptr;
    isSoftware = context->isSoftware();
    if (isSoftware && !takesSoftware)
        return nullptr;
    if (viewingThread)
        context->addViewer(*viewingThread);
    return context;
}

} // namespace sheen::editor
