#pragma once

#include "render/gl/host_context.h"

class QCoreApplication;
class QOpenGLContext;
class QSurfaceFormat;

namespace sheen::gl {

/// What a Picture of a Qt context has as its viewer.
using Viewer = std::shared_ptr<QOpenGLContext>;

/// Of the contexts, and of a window that shows their pictures.
QSurfaceFormat windowFormat();

/// The window system's OpenGL, for the calling thread. Null without a QGuiApplication, or without OpenGL 4.1.
std::unique_ptr<HostContext> openQtContext();

/// Outside X11 a context needs a hidden window, which only the main thread may make. After this call there, `count`
/// contexts can open on other threads without waiting for it to handle events.
void reserveSurfaces(int count);

/// What a command without a window needs in order to draw, for as long as it does. Null where EGL serves.
std::unique_ptr<QCoreApplication> connectToWindowSystem();

} // namespace sheen::gl
