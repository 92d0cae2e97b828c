#pragma once

#include "render/compiler/cg/tree.h"
#include "render/compiler/glsl/names.h"
#include "render/compiler/glsl/translate.h"
#include "render/compiler/source/precision.h"
#include "render/compiler/source/source_file.h"

#include <map>

namespace sheen::trace {
class SiteMap;
}

namespace sheen::glsl {

/// A program while its stages are being written.
struct Draft {
    Program program;
    Names names;
    Diagnostics diagnostics;
    Precision precision = Precision::Desktop;
    RoundingSwitches* switches = nullptr;  ///< May be null.
    const trace::SiteMap* sites = nullptr; ///< Null unless the program is a replay.
    /// A buffer's declaration must be the same in every stage, down to the name of its struct.
    std::map<std::string, std::string> structNames;
    std::map<std::string, int> objectNumbers; ///< What a selector holds for each global; see ObjectTracker.
    std::vector<NumberPlace> loopNumbers;     ///< Those that tell how often a loop goes round, and so if it is guarded.

    LineOrigin originOf(const Span& span);
    /// Of a literal that is perhaps negated or converted. In no file if a macro or the compiler made it.
    NumberPlace placeOfNumber(const cg::Expr& expression);

    /// A span in no file stands for the program block. A finding that several stages share is listed once.
    void error(Code code, const Span& span, std::string message);
    void warning(Code code, const Span& span, std::string message);

    /// For storage buffers, images and arrays of arrays.
    void requireVersion430() { program.version = 430; }
};

/// The program, unless there were errors.
Translation finish(Draft draft);

} // namespace sheen::glsl
