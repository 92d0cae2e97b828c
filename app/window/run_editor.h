#pragma once

#include "render/compiler/passes/shader_library.h"

#include <string>

namespace sheen::app {

/// Runs the window until it is closed. `input` is a file, a folder, "preset:NAME" or empty.
int runEditor(int& argc, char** argv, const std::string& input, const passes::LibraryOptions& options);

} // namespace sheen::app
