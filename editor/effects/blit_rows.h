#pragma once

#include "editor/widgets/form.h"
#include "render/assets/material/material.h"

namespace sheen::editor {

/// An effect's list of blits, one card each.
void addBlitRows(Form& form, const Accessor<std::vector<assets::Blit>>& blits);

} // namespace sheen::editor
