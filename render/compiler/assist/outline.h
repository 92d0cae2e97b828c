#pragma once

#include "render/compiler/assist/caret.h"

namespace sheen::assist {

struct OutlineEntry {
    std::string name;
    std::string detail;
    SymbolKind kind = SymbolKind::Block;
    int depth = 0;
    Location location;
};

/// The blocks, properties, structs and functions of a shader or include file, in order, under any #if.
std::vector<OutlineEntry> outline(const SourceFile& file);

} // namespace sheen::assist
