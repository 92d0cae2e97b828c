#pragma once

#include <glm/vec2.hpp>

#include <any>
#include <functional>
#include <memory>

class QThread;

namespace sheen::gl {

/// A core context of OpenGL 4.1 or later, as a window system or EGL gives it. It belongs to the thread that opened it.
class HostContext {
public:
    virtual ~HostContext() = default;

    /// After a failure, no context is current.
    virtual bool makeCurrent() = 0;

    /// Gives it a viewer that lives on `thread`, if the window system allows.
    virtual void addViewer(QThread& /*thread*/) {}

    /// What can show this context's textures in a window, and keeps them alive. Empty if nothing can.
    virtual std::any viewer() const { return {}; }
};

/// Is called on a device's thread for each context that it needs. The context is current, or null.
using ContextOpener = std::function<std::unique_ptr<HostContext>()>;

/// A frame that has stayed with the driver. No other is drawn into it while anyone holds it.
struct Picture {
    unsigned texture = 0; ///< RGBA8, bottom row first, with any alpha.
    glm::ivec2 size{0};
    std::any viewer;       ///< That of the context which drew it.
    void* fence = nullptr; ///< A GLsync that a reader must wait for, since the GPU may still be drawing.
};
using PicturePtr = std::shared_ptr<const Picture>;

} // namespace sheen::gl
