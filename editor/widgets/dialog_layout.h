#pragma once

#include "editor/widgets/form.h"

class QDialog;
class QDialogButtonBox;

namespace sheen::editor {

/// Fills the dialog with the form, a Cancel button and a main one, and has it delete itself when it closes.
QDialogButtonBox* layOutDialog(QDialog& dialog, Form* form, const QString& verb, std::function<void()> proceed);

} // namespace sheen::editor
