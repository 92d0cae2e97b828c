#pragma once

#include "render/compiler/passes/shader_library.h"

#include <string>
#include <vector>

namespace sheen::app {

/// Runs the window until it is closed. Each input is a file, a folder or "preset:NAME".
int runEditor(int& argc, char** argv, const std::vector<std::string>& inputs, const passes::LibraryOptions& options);

} // namespace sheen::app
