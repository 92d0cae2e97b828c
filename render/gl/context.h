#pragma once

#include "render/compiler/glsl/program.h"
#include "render/gl/host_context.h"

#include <map>
#include <memory>
#include <string>

namespace sheen::gl {

/// All are 0 on a driver without storage buffers. One that has them may still allow none outside the fragment stage.
struct StorageLimits {
    int bindings = 0;
    std::map<glsl::Stage, int> blocksInStage;
    int blocksInProgram = 0;
    int outputResources = 0; ///< Storage blocks, images and colour outputs together.
};

struct TextureLimits {
    int flatSide = 0;
    int cubeSide = 0;
    int volumeSide = 0;
    int layers = 0;
};

/// What a driver offers beyond the core of OpenGL 4.1, which is all that may be used unasked.
struct Capabilities {
    std::string description;
    int version = 0; ///< 410 for OpenGL 4.1.
    bool software = false;
    bool persistentMapping = false;
    bool anisotropy = false;
    bool mirrorOnce = false;
    bool programBinaries = false;
    bool compilesAside = false; ///< On threads of its own, and says when it is done.
    bool reportsResets = false;
    int maximumSamples = 1;
    int uniformRegisters = 0; ///< Vectors that a stage may hold outside uniform blocks.
    int uniformBlockBytes = 0;
    StorageLimits storage;
    TextureLimits textures;
};

tl::unexpected<Diagnostic> noDriverFailure();

class Context {
public:
    /// The new context is current. Without an opener, it is that of openBestContext().
    static Result<std::unique_ptr<Context>> open(const ContextOpener& opener = {});
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context();

    /// False when the context is lost. Calls to OpenGL then do nothing.
    bool makeCurrent();

    const Capabilities& capabilities() const { return m_capabilities; }
    std::any viewer() const { return m_host->viewer(); }

private:
    /// `host` is current.
    explicit Context(std::unique_ptr<HostContext> host);

    std::unique_ptr<HostContext> m_host;
    Capabilities m_capabilities;
};

} // namespace sheen::gl
