#pragma once

#include "render/compiler/glsl/program.h"

#include <optional>
#include <string>

namespace sheen::gl {

/// What the driver said on refusing a stage, or on refusing to link.
struct DriverLog {
    std::optional<glsl::Stage> stage;
    std::string text;
};

/// The log's errors, at the author's lines where the log and the line map allow, else at the program block.
Diagnostics locateDriverLog(const DriverLog& log, const glsl::Program& program);

} // namespace sheen::gl
