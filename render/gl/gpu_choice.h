#pragma once

#include "render/compiler/source/diagnostic.h"
#include "render/gl/host_context.h"

#include <string>
#include <vector>

namespace sheen::gl {

/// The devices that give OpenGL 4.1, best first. Without EGL, that is only the one which the window system picks.
Result<std::vector<std::string>> listGpus();

/// Has every context opened on one of those: by its number from 1, by a part of its name, or "software". It comes
/// before the first context.
Result<void> chooseGpu(const std::string& wanted);

/// A current context: on the chosen device, else the window system's, else on a GPU that EGL finds, else in software.
std::unique_ptr<HostContext> openBestContext();

/// Of the current context.
bool isSoftwareRenderer();

} // namespace sheen::gl
