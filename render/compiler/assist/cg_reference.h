#pragma once

#include <span>
#include <string_view>

// A line of help for each word that Cg, or Unity's dialect of it, has built in.
namespace sheen::assist {

struct ReferenceEntry {
    std::string_view name;
    std::string_view usage;
    const char* help = nullptr; ///< In English.
};

using Reference = std::span<const ReferenceEntry>;

/// In any letter case if `ignoresCase`. Null if there is none.
const ReferenceEntry* findEntry(Reference reference, std::string_view name, bool ignoresCase = false);

/// T stands for any scalar or vector type.
Reference intrinsicReference();
Reference methodReference();
Reference semanticReference();
Reference pragmaReference();
Reference surfaceOptionReference();
std::span<const std::string_view> keywordNames();

} // namespace sheen::assist
