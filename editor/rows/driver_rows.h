#pragma once

#include "editor/widgets/form.h"
#include "render/assets/material/material.h"

class QMenu;

namespace sheen::editor {

/// What a driver moves, which decides the fields for its two ends.
enum class DrivenKind { Number, Position, Vector, Color };

/// A card with the driver's settings and a plot of its curve, for as long as there is a driver.
void addDriverCard(Form& form, const Accessor<std::optional<assets::Driver>>& driver, DrivenKind kind);

/// A submenu of the curves that follow time, and one of those that follow the mouse.
void addDriverEntries(QMenu& menu, DrivenKind kind, const std::function<void(assets::Driver::Curve)>& chosen);

} // namespace sheen::editor
