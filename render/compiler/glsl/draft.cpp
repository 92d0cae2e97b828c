#include "render/compiler/glsl/draft.h"

#include "render/compiler/cg/number.h"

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

NumberPlace Draft::placeOfNumber(const cg::Expr& expression) {
    if (const auto* negation = expression.as<cg::Unary>())
        return placeOfNumber(*negation->operand);
    if (const auto* conversion = expression.as<cg::Convert>())
        return placeOfNumber(*conversion->operand);
    const Span& span = expression.span;
    return span.file && cg::parseNumber(span.text()) ? NumberPlace{originOf(span).file, span.begin} : NumberPlace();
}

void Draft::error(Code code, const Span& span, std::string message) {
    appendUnique(diagnostics,
                 {Diagnostic::error(code, span.file ? span.location() : program.location, std::move(message))});
}

void Draft::warning(Code code, const Span& span, std::string message) {
    appendUnique(diagnostics,
                 {Diagnostic::warning(code, span.file ? span.location() : program.location, std::move(message))});
}

Translation finish(Draft draft) {
    if (hasErrors(draft.diagnostics))
        return {nullptr, std::move(draft.diagnostics)};
    for (StageCode& stage : draft.program.stages) {
        for (LiteralSite& site : stage.literals) {
            if (std::ranges::count(draft.loopNumbers, site.place) > 0)
                site.place = {};
        }
    }
    computeHashes(draft.program);
    return {std::make_shared<const Program>(std::move(draft.program)), std::move(draft.diagnostics)};
}

} // namespace sheen::glsl
