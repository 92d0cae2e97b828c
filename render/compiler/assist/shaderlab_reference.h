#pragma once

#include "render/compiler/assist/cg_reference.h"

#include <vector>

namespace sheen::assist {

/// A command, tag, property type or property attribute.
struct ShaderLabWord {
    std::string_view blocks; ///< Where it may stand, with spaces between. "[" is a property's attribute.
    ReferenceEntry entry;
    std::string_view values = {}; ///< What may follow it, with spaces between.
};

/// `block` is empty outside all blocks.
std::vector<ShaderLabWord> shaderLabWordsIn(std::string_view block);

std::vector<std::string_view> splitWords(std::string_view words);

} // namespace sheen::assist
