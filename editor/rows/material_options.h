#pragma once

#include "editor/commands/material_access.h"
#include "editor/widgets/form.h"

namespace sheen::editor {

using KeywordSet = std::vector<std::string>;

/// The shader's multi_compile and shader_feature lines that neither the engine nor a property's drawer decides.
std::vector<KeywordSet> switchableKeywords(const passes::Shader& shader);

/// A section of switches for those keywords, while there are any.
void addKeywordRows(Form& form, const MaterialAccess& access, bool open,
                    const std::function<std::vector<KeywordSet>()>& sets);

void addQueueRows(Form& form, const MaterialAccess& access);

} // namespace sheen::editor
