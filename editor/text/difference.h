#pragma once

#include "render/compiler/source/edit.h"

#include <QDialog>

namespace sheen::editor {

/// The lines that differ, with a few around them. Each starts with '-' if only `before` has it, '+' if only `after`
/// has, and else with a space. A line that starts with '@' names the place of those that follow.
QStringList differingLines(const QString& before, const QString& after);

/// Edits of whole lines that turn one text into the other, in order.
std::vector<Edit> lineEditsBetween(std::string_view before, std::string_view after);

/// Shows how the user's version of a file differs from the one on disk. It returns at once.
void showDifference(QWidget* parent, const QString& fileName, const QString& onDisk, const QString& mine);

} // namespace sheen::editor
