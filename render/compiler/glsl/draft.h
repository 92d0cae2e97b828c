#pragma once

#include "render/compiler/glsl/names.h"
#include "render/compiler/glsl/program.h"
#include "render/compiler/source/source_file.h"

namespace sheen::glsl {

/// A program while its stages are being written.
struct Draft {
    Program program;
    Names names;
    Diagnostics diagnostics;

    LineOrigin originOf(const Span& span);
    void report(Severity severity, const Span& span, std::string message);

    /// For storage buffers, images and arrays of arrays.
    void requireVersion430() { program.version = 430; }
};

} // namespace sheen::glsl
