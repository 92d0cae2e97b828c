#pragma once

#include "editor/text/highlighter.h"

#include <QTimer>
#include <Qsci/qsciscintilla.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace sheen::editor {

QColor colorOf(CodeStyle style);

/// Highlighted, foldable shader text in the theme's colours. Positions are bytes and lines count from 0.
class CodeView : public QsciScintilla {
    Q_OBJECT

public:
    /// `isProgram` is for text that starts in Cg or GLSL, as an include does.
    explicit CodeView(bool isProgram, QWidget* parent = nullptr);

    long send(unsigned message, long first = 0, long second = 0) const;

    std::string bytes() const { return bytes(0, length()); }
    std::string bytes(int begin, int end) const;
    /// All of them without a copy, until the text changes.
    std::string_view bytesInPlace() const;
    /// One undo step, which leaves what is unchanged at both ends alone, and so the caret and the scroll position.
    void setBytes(std::string_view text) { setBytes(0, length(), text); }
    /// The same for the bytes from `begin` to `end`.
    void setBytes(int begin, int end, std::string_view text);
    void replaceRange(int begin, int end, std::string_view text);
    /// Makes all that `change` does one undo step, and one bytesChanged().
    void changeAsOne(const std::function<void()>& change);

    int caret() const { return static_cast<int>(send(SCI_GETCURRENTPOS)); }
    int selectionBegin() const { return static_cast<int>(send(SCI_GETSELECTIONSTART)); }
    int selectionEnd() const { return static_cast<int>(send(SCI_GETSELECTIONEND)); }
    int lineOf(int position) const { return static_cast<int>(send(SCI_LINEFROMPOSITION, position)); }
    int lineBegin(int line) const { return static_cast<int>(send(SCI_POSITIONFROMLINE, line)); }
    int lineEnd(int line) const { return static_cast<int>(send(SCI_GETLINEENDPOSITION, line)); }
    std::string lineBytes(int line) const { return bytes(lineBegin(line), lineEnd(line)); }
    CodeStyle styleAt(int position) const;
    /// One CodeStyle for each byte.
    std::string lineStyles(int line) const;
    /// Where the word that ends at, or runs through, a position begins and ends.
    int wordBegin(int position) const { return static_cast<int>(send(SCI_WORDSTARTPOSITION, position, true)); }
    int wordEnd(int position) const { return static_cast<int>(send(SCI_WORDENDPOSITION, position, true)); }

    /// The character at a point of the viewport, or -1.
    int positionAt(QPoint point) const;
    /// The cell of the viewport where a position's character starts, one pixel wide.
    QRect rectAt(int position) const;
    /// What a range covers of each row that it wraps onto.
    std::vector<QRect> rectsOf(int begin, int end) const;
    /// The lines that are on screen and not folded away.
    std::vector<int> visibleLines() const;
    /// The gutter's cell for a line's mark.
    QRect markRect(int line) const;
    int gutterWidth() const;

    /// Markers follow their line through edits.
    enum Marker { ProblemMarker, LinkMarker };
    bool hasMark(int line) const { return (markersAtLine(line) & 1 << ProblemMarker) != 0; }
    /// Tints these lines and no others, to show that they belong to something in another view.
    void showLinkedLines(const std::vector<int>& linked);

    enum class Indicator { Error = INDIC_CONTAINER, Warning, Match, Probe, Closer };
    void indicate(Indicator indicator, int begin, int end);
    void clearIndicator(Indicator indicator);

    /// Selects a range, and unfolds and scrolls to it.
    void reveal(int begin, int end);
    void scrollTo(int line);
    /// Puts the selection and the top line back where they were, though the text may have changed since.
    void restorePlace(int anchor, int position, int firstLine);

    void cut() override;
    void paste() override;

signals:
    void bytesChanged();
    void paintingOverlay(QPainter& painter);
    void restyled();

protected:
    /// Emits one bytesChanged() for all that `change` does, if it does anything.
    void announceAsOne(const std::function<void()>& change);

    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    void applyTheme();
    void fitGutter();
    bool isCutInRun(int line) const;
    void highlightUpTo(int end) const;
    void highlightAhead();
    void markBraces();
    void beforeChange(int position, int removed);
    void reportChanges(bool throughScintilla);
    void reportLastChange();

    /// Text after the edits whose styles still hold, if the state in which it begins does. Counted from the end.
    struct StyledStretch {
        int begin = 0;
        int end = 0;
    };
    struct Change {
        int position = 0;
        int linesBefore = 0;
    };

    mutable StyledStretch m_styled;
    QTimer m_highlightTimer;
    std::optional<Change> m_unreportedChange;
    bool m_isProgram;
    int m_firstLineToShow = 0;
    bool m_holdsAnnouncement = false;
    bool m_hasUnannouncedChange = false;
};

} // namespace sheen::editor
