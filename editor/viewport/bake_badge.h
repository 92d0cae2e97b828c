#pragma once

#include <QToolBar>

namespace sheen::editor {

class BakeWatcher;

/// Floats over the picture while a bake is under way or stopped, and has the command that stops or resumes it.
class BakeBadge : public QToolBar {
    Q_OBJECT

public:
    BakeBadge(BakeWatcher& bake, QWidget* parent);

    QAction* command() const { return m_toggle; }

private:
    QAction* m_toggle;
};

} // namespace sheen::editor
