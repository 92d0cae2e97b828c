#include "render/compiler/cg/context.h"

#include "render/compiler/cg/codes.h"
#include "render/compiler/source/input_limits.h"

#include <algorithm>

namespace sheen::cg {
namespace {

constexpr std::size_t mostDiagnostics = 100;

} // namespace

void Context::error(Code code, Span span, std::string message, std::vector<RelatedPlace> related) {
    if (diagnostics.size() >= mostDiagnostics)
        abandon(span, phrase("stopped after the limit of {} errors", mostDiagnostics));
    diagnostics.push_back(Diagnostic::error(code, span.location(), std::move(message)));
    diagnostics.back().related = std::move(related);
}

Diagnostics Context::distinctDiagnostics() const {
    Diagnostics distinct;
    for (const Diagnostic& found : diagnostics) {
        const auto coincides = [&](const Diagnostic& earlier) {
            return earlier.severity == found.severity && earlier.location.file == found.location.file &&
                   earlier.location.line == found.location.line && earlier.location.column == found.location.column;
        };
        if ((isAbandoned && &found == &diagnostics.back()) || std::ranges::none_of(distinct, coincides))
            distinct.push_back(found);
    }
    return distinct;
}

void Context::warning(Code code, Span span, std::string message) {
    if (diagnostics.size() < mostDiagnostics / 2)
        diagnostics.push_back(Diagnostic::warning(code, span.location(), std::move(message)));
}

void Context::abandon(Span span, std::string message) {
    diagnostics.push_back(Diagnostic::error(code::overLimit, span.location(), std::move(message)));
    isAbandoned = true;
    throw Abandoned();
}

Span joinSpans(Span first, Span last) {
    if (first.file != last.file)
        return first;
    return {first.file, std::min(first.begin, last.begin), std::max(first.end, last.end)};
}

NestingGuard::NestingGuard(Context& context, int& depth, const Token& at) : m_depth(depth) {
    if (depth >= limits::nesting)
        context.abandon(context.spanOf(at), phrase("the code is nested deeper than the limit of {}", limits::nesting));
    ++depth;
}

} // namespace sheen::cg
