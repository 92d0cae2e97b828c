#pragma once

#include "render/pipeline/frame/labels.h"

#include <span>
#include <string>

namespace sheen::pipeline {

/// The frame's draws in order, as the JSON text that `--trace` writes. `drawSeconds` may be empty.
std::string traceJson(const gl::Frame& frame, std::span<const double> drawSeconds = {});

} // namespace sheen::pipeline
