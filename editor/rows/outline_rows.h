#pragma once

#include "editor/commands/material_access.h"
#include "editor/rows/property_outline.h"
#include "editor/widgets/form.h"

namespace sheen::editor {

class Preview;

/// An outline with what a search of it needs. It may be made on any thread.
struct IndexedOutline {
    struct Row {
        QString place; ///< The titles of the sections around it.
        const lab::Property* property = nullptr;
        QString words; ///< All that a search looks at.
    };

    IndexedOutline(passes::ShaderPtr shader, PropertyOutline outline);
    IndexedOutline(const IndexedOutline&) = delete;
    ~IndexedOutline();

    passes::ShaderPtr shader;
    PropertyOutline outline;
    std::vector<Row> rows;
};

/// The outline's rows, or while `search` gives text, those that match it. There may be thousands, so a section's are
/// made when it is opened.
void addOutlineRows(Form& form, const MaterialAccess& access, Preview& preview,
                    std::shared_ptr<const IndexedOutline> outline, const std::function<QString()>& search);

} // namespace sheen::editor
