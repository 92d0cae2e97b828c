#pragma once

#include "render/compiler/source/source_file.h"

namespace sheen::assist {

/// What leads up to a place in ShaderLab.
struct ShaderLabPlace {
    std::string_view block;     ///< The innermost one's keyword, or "[" within a property's attribute.
    std::string_view command;   ///< The latest word of that block on the same line; in Tags, the key before the '='.
    bool wantsProperty = false; ///< Right after a '[' outside the Properties block.
    bool wantsType = false;     ///< Right after a property's label.
};

ShaderLabPlace shaderLabPlaceAt(const SourceFile& file, std::uint32_t offset);

} // namespace sheen::assist
