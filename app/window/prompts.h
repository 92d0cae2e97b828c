#pragma once

#include "editor/document/saver.h"
#include <vector>

class QWidget;

namespace sheen::app {

/// Waits for one of `answers`, the first being the default, and returns its index. Escape gives the last.
int askToChoose(QWidget& parent, const QString& question, const QString& detail, const QStringList& answers);

/// Returns at once.
void showFailure(QWidget& parent, const Diagnostic& error);

/// Empty when cancelled.
std::vector<std::string> askToOpen(QWidget& parent);

editor::SavePrompts savePromptsFor(QWidget& parent);

} // namespace sheen::app
