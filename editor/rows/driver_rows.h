#pragma once

#include "editor/widgets/form.h"
#include "render/assets/material/material.h"

namespace sheen::editor {

/// What a driver moves, which decides the fields for its two ends.
enum class DrivenKind { Number, Position, Vector, Color };

/// A card with the driver's settings and a plot of its curve, for as long as there is a driver.
void addDriverCard(Form& form, const Accessor<std::optional<assets::Driver>>& driver, DrivenKind kind);

/// In the order of Driver::Curve.
QStringList curveNames();

} // namespace sheen::editor
