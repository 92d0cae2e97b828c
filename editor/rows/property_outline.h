#pragma once

#include "render/assets/material/sidecar.h"

#include <QString>

namespace sheen::editor {

/// A property's row, a section that folds, or with neither a property nor a title, rows that share a condition.
struct OutlineItem {
    std::optional<lab::Property> property; ///< With the label and drawers to show.
    QString title;
    std::vector<OutlineItem> items; ///< What a section holds, or the rows that are attached to a row.
    std::vector<assets::Condition> shownWhen;
    std::optional<assets::Condition> isOn; ///< Of a section for a feature that can be switched off.
    bool isOpen = false;
};

using OutlineItems = std::vector<OutlineItem>;

struct PropertyOutline {
    OutlineItems items;
    bool hasSections = false;
    bool isGuess = false; ///< The shader has a custom inspector, and neither it nor a sidecar says what that shows.
};

/// How a shader's properties are laid out: by its sidecar, else by the markers and drawers of its custom inspector.
/// Failing those, a long list is divided by its comments or headers, or by the first words of its names.
PropertyOutline outlineOf(const passes::Shader& shader, bool showHidden);

} // namespace sheen::editor
