#pragma once

#include "editor/document/source_document.h"
#include "editor/text/code_view.h"
#include "editor/text/literal_tools.h"

namespace sheen::editor {

/// The editor of one source document, with its problems marked in the text.
class CodeEditor : public CodeView {
    Q_OBJECT

public:
    explicit CodeEditor(SourceDocument& document, QWidget* parent = nullptr);

    SourceDocument& source() const { return m_document; }

    int positionOf(const Location& location) const;
    int endOf(const Location& location) const;
    Location locate(int begin, int end) const;

    /// Diagnostics in other files are ignored.
    void showProblems(const Diagnostics& diagnostics);
    /// The worst problem marked on a line, else null.
    const Diagnostic* problemOn(int line) const;

    void toggleComment();
    LiteralTools& literals() { return *m_literals; }

signals:
    /// After a key has taken effect. `typed` is empty for one that only moves the caret.
    void keyHandled(const QString& typed);
    void contextMenuRequested(QPoint screenPoint);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;

private:
    struct Mark {
        int handle = 0; ///< Scintilla's marker, which follows the line through edits.
        Diagnostic diagnostic;
    };

    void followGeneratedText();
    void adoptFileHabits();
    void breakLine();
    void alignClosingBrace();
    std::string indentationOf(int line) const;
    void paintProblems(QPainter& painter) const;

    SourceDocument& m_document;
    LiteralTools* m_literals;
    std::vector<Mark> m_marks;
    bool m_isAddingCaret = false;
};

} // namespace sheen::editor
