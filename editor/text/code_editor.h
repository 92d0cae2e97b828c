#pragma once

#include "editor/document/source_document.h"
#include "editor/text/code_view.h"
#include "editor/text/literal_tools.h"

#include <deque>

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

    void undo() override { step(true); }
    void redo() override { step(false); }
    /// Undoes or redoes one step if that leads to the text with this hash, and says whether it did.
    bool stepTo(std::size_t hash, bool isUndo);

    void toggleComment();
    LiteralTools& literals() { return *m_literals; }

signals:
    /// After a key has taken effect. `typed` is empty for one that only moves the caret.
    void keyHandled(const QString& typed);
    void contextMenuRequested(QPoint screenPoint);
    /// After an undo or a redo, with the hashes of the text before and after it.
    void historyMoved(std::size_t from, std::size_t to, bool isUndo);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;

private:
    struct Mark {
        int handle = 0;    ///< Scintilla's marker, which follows the line through edits.
        int firstLine = 0; ///< Where it was put.
        Diagnostic diagnostic;
    };

    /// One of the document's edits, which may lie far from the caret.
    struct ScatteredStep {
        std::size_t before = 0; ///< The hashes of the text.
        std::size_t after = 0;
        std::vector<Edit> edits;
        std::vector<Edit> inverse;
    };

    /// Positions in the text.
    struct View {
        int anchor = 0;
        int caret = 0;
        int top = 0;
        int rowOfTop = 0; ///< Within a line that wraps.
    };

    View view() const;
    void showView(const View& view, std::span<const Edit> edits);
    void followEdits(const std::vector<Edit>& edits);
    void step(bool isUndo);
    void followGeneratedText();
    void adoptFileHabits();
    void breakLine();
    void alignClosingBrace();
    std::string indentationOf(int line) const;
    void paintProblems(QPainter& painter) const;

    SourceDocument& m_document;
    LiteralTools* m_literals;
    std::vector<Mark> m_marks;
    std::deque<ScatteredStep> m_scatteredSteps;
    bool m_isAddingCaret = false;
};

} // namespace sheen::editor
