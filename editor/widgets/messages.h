#pragma once

#include "render/compiler/source/diagnostic.h"

#include <QString>

#include <functional>

class QWidget;

// Message boxes that return at once, and show their text as it is.
namespace sheen::editor {

/// Says what was done, and lists what the user should know about it.
void showWarnings(QWidget* parent, const QString& outcome, const Diagnostics& warnings);

void confirm(QWidget* parent, const QString& question, const QString& verb, std::function<void()> confirmed);

} // namespace sheen::editor
