#pragma once

#include "editor/text/code_editor.h"

#include <QWidget>

class QLabel;
class QStackedWidget;
class QTabBar;

namespace sheen::editor {

class FindBar;
class GraphBar;
class NoticeBar;
class Workspace;

/// An editor for each open source, and a tab for each of the shown document's. The tab in front and the current
/// material follow each other.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    explicit CodePanel(Workspace& workspace, QWidget* parent = nullptr);

    /// The row of tabs, which the owner places: it suits a dock's title bar.
    QWidget* tabRow() const { return m_tabRow; }
    FindBar& findBar() const { return *m_findBar; }

    /// Null when no file is open.
    CodeEditor* editor() const;
    /// Every document's.
    std::vector<CodeEditor*> editors() const;
    /// Null when the source is not open.
    CodeEditor* editorOf(const SourceDocument* source) const;
    /// The file and line of the caret; empty when no file is open.
    Location caretLine() const;

    /// Null after a failure, which goes to Notices::failed().
    CodeEditor* openFile(const std::string& path);
    void jumpTo(const Location& location);
    void cycleTabs(int step);
    void showProblems(const Diagnostics& diagnostics);
    /// Tints that line, if its file is open, and no other.
    void showLinkedLine(const Location& location);

    /// In points added to the font's size, for every tab.
    int zoom() const { return m_zoom; }
    void setZoom(int zoom);

    bool wrapsLines() const { return m_wrapsLines; }
    void setWrapsLines(bool wraps);

    QSize sizeHint() const override { return {520, 480}; }

signals:
    void editorAdded(sheen::editor::CodeEditor* editor);
    void editorChanged();
    void caretMoved(); ///< Also when another editor is shown.
    void closeRequested(sheen::editor::SourceDocument* document);
    void conversionRequested(); ///< Of the graph whose tab is in front.

private:
    void addEditor(SourceDocument* document);
    void removeEditor(SourceDocument* document);
    void choose(SourceDocument& source);
    void listTabs();
    void showTab();
    void showStates();
    void followMaterial();
    /// Its tab takes the place of the last one that only came with a material, unless the user has taken that up.
    void showInPassing(SourceDocument& source);
    void followImport();
    void makeNotices();

    Workspace& m_workspace;
    QWidget* m_tabRow;
    QTabBar* m_tabs;
    QStackedWidget* m_stack;
    QLabel* m_emptyState;
    FindBar* m_findBar;
    NoticeBar* m_conflict;
    NoticeBar* m_foreignBytes;
    NoticeBar* m_lesson;
    GraphBar* m_graphBar;
    Diagnostics m_problems;
    std::string m_followed;
    SourceDocument* m_passing = nullptr;
    int m_zoom = 0;
    bool m_wrapsLines = true;
};

} // namespace sheen::editor
