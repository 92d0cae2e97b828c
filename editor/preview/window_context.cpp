#include "editor/preview/window_context.h"

#include <QGuiApplication>
#include <QLibrary>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

#include <cstdlib>

namespace sheen::editor {
namespace {

/// Only there may a surface be made off the interface thread. Qt ends the process if GLX has no format to offer, as
/// when a driver has been updated under a running X server.
bool hasWorkingGlx() {
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    using ListFormats = void* (*)(Display*, int, int*);
    const auto listFormats = reinterpret_cast<ListFormats>(QLibrary::resolve("GLX", 0, "glXGetFBConfigs"));
    int count = 0;
    if (x11 && x11->display() && listFormats)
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

    bool addViewer(QThread* thread) {
        m_viewer = std::make_shared<QOpenGLContext>();
        m_viewer->setFormat(windowFormat());
        m_viewer->setShareContext(&m_context);
        const bool shares = m_viewer->create() && m_viewer->shareContext();
        if (shares)
            m_viewer->moveToThread(thread);
        return shares;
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
    Viewer m_viewer;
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
    if (wish == "0" || (!takesSoftware && qEnvironmentVariableIsSet("LIBGL_ALWAYS_SOFTWARE")) || !hasWorkingGlx())
        return nullptr;
    auto context = std::make_unique<WindowContext>();
    if (context->open() && (takesSoftware || !context->isSoftware()) && context->addViewer(viewingThread))
        return context;
    return nullptr;
}

} // namespace sheen::editor
