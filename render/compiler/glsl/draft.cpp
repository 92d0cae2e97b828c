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

void Draft::report(Severity severity, const Span& span, std::string message) {
    appendUnique(diagnostics, {{severity, span.file ? span.location() : program.location, std::move(message)}});
}

} // namespace sheen::glsl
