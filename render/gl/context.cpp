#include "render/gl/context.h"

#include "render/gl/codes.h"

#include <QtGlobal>

#define EGL_NO_X11
#include <epoxy/egl.h>
#include <epoxy/gl.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <vector>

namespace sheen::gl {
namespace {

/// Drivers set themselves up with the first context and down with the last, not all of them safely from two threads.
std::mutex contextsMutex;
std::mutex defaultOpenerMutex;
ContextOpener defaultOpener;

ContextOpener orDefault(const ContextOpener& opener) {
    const std::lock_guard lock(defaultOpenerMutex);
    return opener ? opener : defaultOpener;
}

struct EglPlatform {
    EGLenum kind;
    void* device;
};

/// Extension functions are looked up here because libepoxy ends the process when one is missing.
template <class Function>
Function eglExtension(const char* name) {
    return reinterpret_cast<Function>(eglGetProcAddress(name));
}

bool listsExtension(const char* list, const char* name) {
    return list && epoxy_extension_in_string(list, name);
}

/// Best first.
std::vector<EglPlatform> eglPlatforms() {
    const char* offered = eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS);
    std::vector<EglPlatform> platforms;
    if (listsExtension(offered, "EGL_EXT_platform_device") && !qEnvironmentVariableIsSet("LIBGL_ALWAYS_SOFTWARE")) {
        std::array<EGLDeviceEXT, 16> devices{};
        EGLint count = 0;
        eglExtension<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT")(devices.size(), devices.data(), &count);
        const auto queryDevice = eglExtension<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
        for (EGLint index = 0; index < count; ++index) {
            if (!listsExtension(queryDevice(devices[index], EGL_EXTENSIONS), "EGL_MESA_device_software"))
                platforms.push_back({EGL_PLATFORM_DEVICE_EXT, devices[index]});
        }
    }
    if (listsExtension(offered, "EGL_MESA_platform_surfaceless"))
        platforms.push_back({EGL_PLATFORM_SURFACELESS_MESA, nullptr});
    return platforms;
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

std::unique_ptr<HostContext> openEglContext() {
    for (const EglPlatform& platform : epoxy_has_egl() ? eglPlatforms() : std::vector<EglPlatform>()) {
        const auto getDisplay = eglExtension<PFNEGLGETPLATFORMDISPLAYEXTPROC>("eglGetPlatformDisplayEXT");
        // Every context on a platform shares its display, so that is never terminated.
        EGLDisplay display = getDisplay(platform.kind, platform.device, nullptr);
        if (display == EGL_NO_DISPLAY || !eglInitialize(display, nullptr, nullptr))
            continue;
        EGLContext created = createNewestContext(display);
        if (created == EGL_NO_CONTEXT)
            continue;
        if (auto context = std::make_unique<EglContext>(display, created); context->makeCurrent())
            return context;
    }
    return nullptr;
}

int driverInteger(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

/// Whether the driver has a feature that came into the core at `version`, 430 for OpenGL 4.3.
bool offers(int version, const char* extension) {
    return epoxy_gl_version() * 10 >= version || epoxy_has_gl_extension(extension);
}

StorageLimits currentStorageLimits() {
    // The other two bring memory barriers, and bindings written in the GLSL.
    if (!offers(430, "GL_ARB_shader_storage_buffer_object") || !offers(430, "GL_ARB_shader_image_load_store") ||
        !offers(430, "GL_ARB_shading_language_420pack"))
        return {};
    return {.bindings = driverInteger(GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS),
            .blocksInStage = {{glsl::Stage::Vertex, driverInteger(GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS)},
                              {glsl::Stage::Hull, driverInteger(GL_MAX_TESS_CONTROL_SHADER_STORAGE_BLOCKS)},
                              {glsl::Stage::Domain, driverInteger(GL_MAX_TESS_EVALUATION_SHADER_STORAGE_BLOCKS)},
                              {glsl::Stage::Geometry, driverInteger(GL_MAX_GEOMETRY_SHADER_STORAGE_BLOCKS)},
                              {glsl::Stage::Fragment, driverInteger(GL_MAX_FRAGMENT_SHADER_STORAGE_BLOCKS)}},
            .blocksInProgram = driverInteger(GL_MAX_COMBINED_SHADER_STORAGE_BLOCKS),
            .outputResources = driverInteger(GL_MAX_COMBINED_SHADER_OUTPUT_RESOURCES)};
}

std::string driverString(GLenum name) {
    const auto* text = reinterpret_cast<const char*>(glGetString(name));
    return text ? text : "";
}

Capabilities currentCapabilities() {
    const std::string renderer = driverString(GL_RENDERER);
    const bool isSoftware = renderer.starts_with("llvmpipe");
    return {
        .description = renderer + ", OpenGL " + driverString(GL_VERSION),
        .version = epoxy_gl_version() * 10,
        .software = isSoftware,
        .persistentMapping = offers(440, "GL_ARB_buffer_storage"),
        // llvmpipe's filter blurs, and its sums miss a texture's own values, which speckles alpha tests.
        .anisotropy = offers(460, "GL_EXT_texture_filter_anisotropic") && !isSoftware,
        .mirrorOnce = offers(440, "GL_ARB_texture_mirror_clamp_to_edge"),
        .programBinaries = driverInteger(GL_NUM_PROGRAM_BINARY_FORMATS) > 0,
        .compilesAside = epoxy_has_gl_extension("GL_KHR_parallel_shader_compile"),
        .reportsResets = offers(450, "GL_KHR_robustness"),
        .maximumSamples =
            std::min({driverInteger(GL_MAX_COLOR_TEXTURE_SAMPLES), driverInteger(GL_MAX_DEPTH_TEXTURE_SAMPLES), 8}),
        .uniformRegisters =
            std::min(driverInteger(GL_MAX_VERTEX_UNIFORM_VECTORS), driverInteger(GL_MAX_FRAGMENT_UNIFORM_VECTORS)),
        .uniformBlockBytes = driverInteger(GL_MAX_UNIFORM_BLOCK_SIZE),
        .storage = currentStorageLimits(),
        .textures = {driverInteger(GL_MAX_TEXTURE_SIZE), driverInteger(GL_MAX_CUBE_MAP_TEXTURE_SIZE),
                     driverInteger(GL_MAX_3D_TEXTURE_SIZE), driverInteger(GL_MAX_ARRAY_TEXTURE_LAYERS)},
    };
}

} // namespace

Result<std::unique_ptr<Context>> Context::open(const ContextOpener& opener) {
    const std::lock_guard lock(contextsMutex);
    const ContextOpener openHost = orDefault(opener);
    std::unique_ptr<HostContext> host = openHost ? openHost() : nullptr;
    if (!host)
        host = openEglContext();
    if (host)
        return std::unique_ptr<Context>(new Context(std::move(host)));
    return failure(code::noDriver, {},
                   phrase("drawing needs OpenGL 4.1 through EGL, and no driver here offers it; install your GPU's "
                          "driver, or Mesa (on Debian: libegl1, libegl-mesa0 and libgl1-mesa-dri)"),
                   Fault::Machine);
}

void Context::setDefaultOpener(ContextOpener opener) {
    const std::lock_guard lock(defaultOpenerMutex);
    defaultOpener = std::move(opener);
}

Context::Context(std::unique_ptr<HostContext> host) : m_host(std::move(host)), m_capabilities(currentCapabilities()) {
    if (m_capabilities.compilesAside)
        glMaxShaderCompilerThreadsKHR(0xFFFFFFFF);
}

Context::~Context() {
    const std::lock_guard lock(contextsMutex);
    m_host.reset();
}

bool Context::makeCurrent() {
    return m_host->makeCurrent() && (!m_capabilities.reportsResets || glGetGraphicsResetStatus() == GL_NO_ERROR);
}

} // namespace sheen::gl
