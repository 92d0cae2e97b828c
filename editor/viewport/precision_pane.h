#pragma once

#include "editor/preview/comparison.h"

#include <QWidget>

class QLabel;
class QStackedWidget;
class QToolBar;
class QTreeWidget;

namespace sheen::editor {

class PrecisionCheck;
class Preview;
class Workspace;

/// Shows under the picture while it has a phone's precision: comparisons with the desktop, and the lines that differ.
class PrecisionPane : public QWidget {
    Q_OBJECT

public:
    PrecisionPane(Workspace& workspace, Preview& preview, QWidget* parent = nullptr);

private:
    QToolBar* makeBar();
    void addComparison(QToolBar& bar, const char* id, const QString& text, const QString& toolTip,
                       Comparison::Mode mode);
    void setUpList();
    void followScene();
    void showFindings();
    QString summary() const;
    void widen(const std::vector<Fix>& fixes);

    Workspace& m_workspace;
    Preview& m_preview;
    PrecisionCheck* m_check;
    QAction* m_widenAll = nullptr;
    QLabel* m_summary;
    QLabel* m_emptyState;
    QTreeWidget* m_list;
    QStackedWidget* m_stack;
};

} // namespace sheen::editor
