#pragma once

#include "render/compiler/passes/shader.h"

#include <QString>

namespace sheen::editor {

/// A property's row, or a section that folds.
struct OutlineItem {
    const lab::Property* property = nullptr; ///< For a section, the marker that began it, if any.
    QString title;                           ///< Empty for a row.
    std::vector<OutlineItem> items;          ///< What a section holds, or the rows that are attached to a row.
};
using PropertyOutline = std::vector<OutlineItem>;

/// The sections of a shader that was written for a custom inspector: those that ThryEditor's marker properties make,
/// else, in a long Properties block, those that comment banners make. Empty for any other shader. It points into
/// `shader`.
PropertyOutline outlineOf(const passes::Shader& shader, bool showHidden);

} // namespace sheen::editor
