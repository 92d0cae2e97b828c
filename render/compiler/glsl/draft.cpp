#include "render/compiler/glsl/draft.h"

#include <algorithm>

namespace sheen::glsl {

LineOrigin Draft::originOf(const Span& span) {
    if (!span.file)
        return {};
    auto file = std::find(program.files.begin(), program.files.end(), span.file->path());
    if (file == program.files.end())
        file = program.files.insert(file, span.file->path());
    return {static_cast<int>(file - program.files.begin()), span.file->lineAt(span.begin)};
}

void Draft::error(Code code, const Span& span, std::string message) {
    appendUnique(diagnostics,
                 {Diagnostic::error(code, span.file ? span.location() : program.location, std::move(message))});
}

void Draft::warning(Code code, const Span& span, std::string message) {
    appendUnique(diagnostics,
                 {Diagnostic::warning(code, span.file ? span.location() : program.location, std::move(message))});
}

} // namespace sheen::glsl
