#pragma once

#include "render/compiler/assist/caret.h"

namespace sheen::assist {

struct Completion {
    std::string label;
    SymbolKind kind = SymbolKind::Keyword;
    std::string detail; ///< A type or a signature.
    std::string documentation;
};

/// All that may stand where the word at the caret does, whatever is typed of it: each label once, the nearest first.
/// There is nothing in comments and numbers.
std::vector<Completion> completions(const Caret& caret);

} // namespace sheen::assist
