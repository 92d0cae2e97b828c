#pragma once

#include "render/compiler/source/precision.h"
#include "render/compiler/source/source_file.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace sheen::cg {

/// A stretch of Cg. Its text is lexed once for as long as `file` lives, so hand in the same file object each time.
struct Source {
    SourceFilePtr file;
    std::uint32_t begin = 0;
    std::uint32_t end = UINT32_MAX; ///< Clamped to the file.
    /// A library's function bodies are checked only if something reaches them, and the author's own declarations
    /// may repeat or replace a library's.
    bool isLibrary = false;
};

/// Finds what `#include "name"` means in the file `from`. An error's code and message are reported at the
/// #include, so its location may be left empty.
using IncludeResolver = std::function<Result<Source>(std::string_view name, const SourceFile& from)>;

struct Define {
    std::string name;
    std::string value = "1";
};

/// A name that code may read as an int, although it is neither declared nor a macro.
struct NamedConstant {
    std::string name;
    int value = 0;
};

struct Input {
    std::vector<Source> sources; ///< Read one after another, as one text.
    std::vector<Define> defines;
    std::vector<NamedConstant> constants; ///< Any declaration of the same name hides one.
    IncludeResolver resolveInclude;
    /// Library functions to check although nothing calls them. Those named in a #pragma are checked anyway.
    std::vector<std::string> entryPoints;
    sheen::Precision precision = sheen::Precision::Desktop;
};

/// An active #pragma line. Macros are not expanded in it.
struct Pragma {
    std::vector<Span> words; ///< What follows "pragma", split at white space, without comments.
    Span span;
};

} // namespace sheen::cg
