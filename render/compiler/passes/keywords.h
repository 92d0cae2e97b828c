#pragma once

#include "render/compiler/passes/shader.h"

#include <optional>
#include <string>
#include <vector>

namespace sheen::passes {

using KeywordSet = std::vector<std::string>;
using KeywordSets = std::vector<KeywordSet>;

/// The sets that `#pragma multi_compile_fwdbase` and its kin stand for, given the part after "multi_compile_".
std::optional<KeywordSets> shortcutKeywordSets(std::string_view shortcut);

/// Appends those of `more` that are new.
void addKeywordSets(KeywordSets& sets, const KeywordSets& more);

/// From each set, the first option that is enabled, else its first.
Keywords chooseKeywords(const KeywordSets& sets, const Keywords& enabled);

/// Every choice that the renderer or a material can make; nothing if there are more than `limit`.
std::optional<std::vector<Keywords>> allKeywordChoices(const KeywordSets& sets, std::size_t limit);

} // namespace sheen::passes
