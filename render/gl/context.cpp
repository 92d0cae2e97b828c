#include "render/gl/context.h"

#include "render/gl/codes.h"
#include "render/gl/egl_context.h"
#include "render/gl/gpu_choice.h"

#include <epoxy/gl.h>

#include <algorithm>
#include <mutex>

namespace sheen::gl {
namespace {

/// Drivers set themselves up with the first context and down with the last, not all of them safely from two threads.
std::mutex contextsMutex;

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
    const bool isSoftware = isSoftwareRenderer();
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

tl::unexpected<Diagnostic> noDriverFailure() {
    return failure(code::noDriver, {},
                   hasEgl ? phrase("drawing needs OpenGL 4.1, and no driver here offers it; install your GPU's driver, "
                                   "or Mesa (on Debian: libegl1, libegl-mesa0 and libgl1-mesa-dri)")
                          : phrase("drawing needs OpenGL 4.1, and no driver here offers it; install the driver from "
                                   "your GPU's maker"),
                   Fault::Machine);
}

Result<std::unique_ptr<Context>> Context::open(const ContextOpener& opener) {
    const std::lock_guard lock(contextsMutex);
    std::unique_ptr<HostContext> host = opener ? opener() : openBestContext();
    if (!host)
        return noDriverFailure();
    return std::unique_ptr<Context>(new Context(std::move(host)));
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
