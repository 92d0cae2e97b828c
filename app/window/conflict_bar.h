#pragma once

#include "editor/theme/bars.h"

#include <QCoreApplication>

namespace sheen::editor {
class Workspace;
}

namespace sheen::app {

/// Asks which version to keep when a material or scene file of the shown document changes under its unsaved edits.
class ConflictBar : public editor::NoticeBar {
    Q_DECLARE_TR_FUNCTIONS(ConflictBar)

public:
    explicit ConflictBar(editor::Workspace& workspace);

private:
    void follow();
    void compare();

    editor::Workspace& m_workspace;
};

} // namespace sheen::app
