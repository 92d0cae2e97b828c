#pragma once

#include "render/compiler/cg/input.h"
#include "render/compiler/glsl/draft.h"

namespace sheen::glsl {

/// A word, a number or one mark of the author's own GLSL.
struct WrittenToken {
    Span span;
    std::string_view text;
    bool startsLine = false;
    bool followsSpace = false;
    bool inDirective = false;
};

/// A GLSLPROGRAM block without comments, its includes spliced in. The other directives are left to the driver.
struct WrittenGlsl {
    std::vector<WrittenToken> tokens;
    std::vector<std::string> extensions; ///< The #extension lines, which must move above everything else.
    std::vector<SourceFilePtr> files;    ///< Keeps the tokens' text alive.
};

/// Also raises the draft's version to that of any #version line.
WrittenGlsl readGlsl(const cg::Input& input, Draft& draft);

} // namespace sheen::glsl
