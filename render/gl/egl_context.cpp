#include "render/gl/egl_context.h"

#ifdef SHEEN_HAS_EGL
#define EGL_NO_X11
#include <epoxy/egl.h>

#include <array>
#include <span>

namespace sheen::gl {
namespace {

/// Extension functions are looked up here because libepoxy ends the process when one is missing.
template <class Function>
Function eglExtension(const char* name) {
    return reinterpret_cast<Function>(eglGetProcAddress(name));
}

bool listsExtension(const char* list, const char* name) {
    return list && epoxy_extension_in_string(list, name);
}

EGLContext createNewestContext(EGLDisplay display) {
    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint count = 0;
    if (!eglBindAPI(EGL_OPENGL_API) || !eglChooseConfig(display, wanted, &config, 1, &count) || count == 0)
        return EGL_NO_CONTEXT;
    // A robust context survives a read past the end of a buffer, and says when the GPU has been reset.
    for (const bool robust : {true, false}) {
        for (const EGLint minor : {5, 3, 1}) {
            std::vector<EGLint> attributes = {EGL_CONTEXT_MAJOR_VERSION,       4,
                                              EGL_CONTEXT_MINOR_VERSION,       minor,
                                              EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT};
            if (robust) {
                attributes.insert(attributes.end(),
                                  {EGL_CONTEXT_OPENGL_ROBUST_ACCESS, EGL_TRUE,
                                   EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, EGL_LOSE_CONTEXT_ON_RESET});
            }
            attributes.push_back(EGL_NONE);
            if (EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, attributes.data()))
                return context;
        }
    }
    return EGL_NO_CONTEXT;
}

class EglContext : public HostContext {
public:
    EglContext(EGLDisplay display, EGLContext context) : m_display(display), m_context(context) {}
    EglContext(const EglContext&) = delete;
    EglContext& operator=(const EglContext&) = delete;

    ~EglContext() override {
        if (eglGetCurrentContext() == m_context)
            eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(m_display, m_context);
    }

    bool makeCurrent() override {
        if (eglGetCurrentContext() == m_context || eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, m_context))
            return true;
        // Calls meant for this context must not reach another.
        eglReleaseThread();
        return false;
    }

private:
    EGLDisplay m_display;
    EGLContext m_context;
};

std::unique_ptr<HostContext> openEglContext(EGLDeviceEXT device) {
    const auto getDisplay = eglExtension<PFNEGLGETPLATFORMDISPLAYEXTPROC>("eglGetPlatformDisplayEXT");
    // Every context on a device shares its display, so that is never terminated.
    EGLDisplay display = getDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, nullptr, nullptr))
        return nullptr;
    EGLContext created = createNewestContext(display);
    if (created == EGL_NO_CONTEXT)
        return nullptr;
    auto context = std::make_unique<EglContext>(display, created);
    return context->makeCurrent() ? std::move(context) : nullptr;
}

} // namespace

// Software is asked for by its device, since NVIDIA's driver answers for Mesa's surfaceless platform too.
std::vector<ContextOpener> eglOpeners(EglDevices kind) {
    if (!epoxy_has_egl() || !listsExtension(eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS), "EGL_EXT_platform_device"))
        return {};
    std::array<EGLDeviceEXT, 32> devices{};
    EGLint count = 0;
    eglExtension<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT")(devices.size(), devices.data(), &count);
    const auto queryDevice = eglExtension<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
    std::vector<ContextOpener> openers;
    for (EGLDeviceEXT device : std::span(devices).first(count)) {
        const bool isSoftware = listsExtension(queryDevice(device, EGL_EXTENSIONS), "EGL_MESA_device_software");
        if (isSoftware == (kind == EglDevices::Software))
            openers.emplace_back([device] { return openEglContext(device); });
    }
    return openers;
}

} // namespace sheen::gl
#else
std::vector<sheen::gl::ContextOpener> sheen::gl::eglOpeners(EglDevices /*kind*/) {
    return {};
}
#endif
