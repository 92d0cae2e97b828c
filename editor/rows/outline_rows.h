#pragma once

#include "editor/commands/material_access.h"
#include "editor/rows/property_outline.h"
#include "editor/widgets/form.h"

namespace sheen::editor {

class Preview;

/// The outline of the material's present shader, or while `search` gives text, the rows that match it. There may be
/// thousands of rows, so a section's are made when it is opened.
void addOutlineRows(Form& form, const MaterialAccess& access, Preview& preview, OutlineItems outline,
                    const std::function<QString()>& search);

} // namespace sheen::editor
