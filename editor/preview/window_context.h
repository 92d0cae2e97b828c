#pragma once

#include "render/gl/host_context.h"

class QOpenGLContext;
class QSurfaceFormat;
class QThread;

namespace sheen::editor {

/// What a gl::Picture of the window's has as its viewer.
using Viewer = std::shared_ptr<QOpenGLContext>;

/// Of the contexts, and of the window that shows their pictures.
QSurfaceFormat windowFormat();

/// Opens the window system's OpenGL for the calling thread, with a Viewer if there is a thread for it to live on.
///
/// Null where frames are better read back: without OpenGL 4.1, and on a software renderer, whose pictures are in memory
/// already. SHEEN_DIRECT_FRAMES=0 always gives null, and 1 takes a software renderer too.
std::unique_ptr<gl::HostContext> openWindowContext(QThread* viewingThread);

} // namespace sheen::editor
