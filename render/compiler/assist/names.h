#pragma once

#include "render/compiler/assist/program_view.h"

namespace sheen::assist {

/// Something that code can name. An overloaded function has one for each overload.
struct Name {
    std::string_view spelling;
    SymbolKind kind = SymbolKind::Variable;
    std::string declaration;
    Span definition;            ///< Empty for what the language itself has.
    const char* help = nullptr; ///< In English, for those.

    std::string documentation() const;
};

using Names = std::vector<Name>;

/// All that an expression or declaration at the caret can name, the nearest first.
Names visibleNames(const ProgramView& view, const Caret& caret);

/// What can follow a '.' after a value of that type. For a vector these are only the usual swizzles.
Names memberNames(const cg::Type& type);

/// What the word means there, with all its overloads. `keeper` keeps alive what the names point to.
Names resolveWord(const ProgramView& view, const Caret& caret, Span word, cg::ModulePtr& keeper);

/// "float3 f(inout v2f o) : COLOR"
std::string declarationOf(const cg::Function& function);
std::string declarationOf(const cg::Variable& variable);

} // namespace sheen::assist
