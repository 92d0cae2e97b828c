#pragma once

#include "editor/commands/material_access.h"
#include "editor/widgets/form.h"

namespace sheen::editor {

class Preview;

struct PropertyFilter {
    std::function<QString()> search = [] { return QString(); };
    bool showHidden = false;
};

/// A material's properties, keywords and queue. The fields are made anew only when the Properties block needs others.
void addMaterialForm(Form& form, const MaterialAccess& access, Preview& preview, const PropertyFilter& filter = {});

} // namespace sheen::editor
