#pragma once

#include "editor/document/saver.h"

class QWidget;

namespace sheen::app {

/// Asks about the unsaved work that would go with the documents, and saves it if the user says so. False if they are
/// to stay open.
bool mayClose(const std::vector<editor::Document*>& documents, editor::Workspace& workspace, editor::Saver& saver,
              QWidget& window);
/// The same for one of the shown document's code tabs.
bool mayClose(editor::SourceDocument& source, editor::Workspace& workspace, editor::Saver& saver, QWidget& window);

} // namespace sheen::app
