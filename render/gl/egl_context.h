#pragma once

#include "render/gl/host_context.h"

#include <vector>

namespace sheen::gl {

#if __has_include(<epoxy/egl.h>)
#define SHEEN_HAS_EGL
constexpr bool hasEgl = true;
#else
constexpr bool hasEgl = false;
#endif

enum class EglDevices { Gpus, Software };

/// One for each such device. Their contexts have no surface, and need no display.
std::vector<ContextOpener> eglOpeners(EglDevices kind);

} // namespace sheen::gl
