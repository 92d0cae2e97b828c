#pragma once

#include "editor/document/workspace.h"

#include <QTabBar>

namespace sheen::app {

/// A file's name, or a preset's title.
QString titleOf(const editor::Document& document);

/// A tab for each open document, marked while that has unsaved work.
class DocumentTabs : public QTabBar {
    Q_OBJECT

public:
    explicit DocumentTabs(editor::Workspace& workspace);

    /// Shows the document that many tabs further on, going round.
    void cycle(int step);

signals:
    void closeRequested(const std::vector<sheen::editor::Document*>& documents);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void listDocuments();
    void describe(const editor::Document* document);

    editor::Workspace& m_workspace;
};

} // namespace sheen::app
