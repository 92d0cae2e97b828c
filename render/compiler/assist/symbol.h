#pragma once

#include "render/compiler/assist/caret.h"

namespace sheen::assist {

/// What a word means, for a tooltip and for going to its definition. The texts are plain.
struct Symbol {
    Location word;
    std::string declaration;            ///< "float3 worldNormal"
    std::string documentation;          ///< May be empty.
    std::optional<Location> definition; ///< Its file may be embedded. Line 0 means a whole included file.
};

std::optional<Symbol> symbolAt(const Caret& caret);

} // namespace sheen::assist
