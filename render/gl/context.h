#pragma once

#include "render/compiler/source/diagnostic.h"

#include <memory>
#include <string>

namespace sheen::gl {

struct Capabilities {
    std::string description;
    int version = 0; ///< 410 for OpenGL 4.1.
    bool software = false;
    bool storageBuffers = false;
    bool anisotropy = false;
    bool mirrorOnce = false;
    bool programBinaries = false;
    bool reportsResets = false;
    int maximumSamples = 1;
};

/// An EGL context with no surface: on a GPU where there is one, else on Mesa's software renderer.
class Context {
public:
    /// The new context is current.
    static Result<std::unique_ptr<Context>> open();
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context();

    /// False when the context is lost. Calls to OpenGL then do nothing.
    bool makeCurrent();

    const Capabilities& capabilities() const { return m_capabilities; }

private:
    Context(void* display, void* context);

    void* m_display;
    void* m_context;
    Capabilities m_capabilities;
};

} // namespace sheen::gl
