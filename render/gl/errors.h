#pragma once

#include "render/gl/codes.h"

#include <epoxy/gl.h>

namespace sheen::gl {

/// Clears the context's error flags, of which a driver may keep several, and returns the gravest.
inline GLenum takeError() {
    // A lost context may report its loss for ever.
    constexpr int mostFlags = 8;
    GLenum gravest = GL_NO_ERROR;
    for (int flag = 0; flag < mostFlags; ++flag) {
        const GLenum error = glGetError();
        if (error == GL_NO_ERROR)
            break;
        if (gravest != GL_OUT_OF_MEMORY)
            gravest = error;
    }
    return gravest;
}

inline tl::unexpected<Diagnostic> driverOutOfMemory(Location location = {}) {
    return failure(code::outOfMemory, std::move(location), phrase("the graphics driver ran out of memory"),
                   Fault::Machine);
}

} // namespace sheen::gl
