#pragma once

#include "editor/commands/material_access.h"
#include "editor/widgets/form.h"

namespace sheen::editor {

class Preview;

/// The [Header] and [Space] attributes that stand above a property.
void addDecorations(Form& form, const lab::Property& property);

/// The field that the property's type and drawer call for, with its menu and its driver.
void addPropertyRows(Form& form, const MaterialAccess& access, Preview& preview, const lab::Property& property);

} // namespace sheen::editor
