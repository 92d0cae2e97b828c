#include "editor/text/code_editor.h"

#include "editor/text/bracket_closer.h"
#include "editor/text/carets.h"
#include "editor/text/difference.h"
#include "editor/theme/severity_look.h"
#include "render/assets/base/formats.h"
#include "render/compiler/passes/imported_places.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/text.h"

#include <QContextMenuEvent>
#include <QMimeData>
#include <QPainter>
#include <Qsci/qscicommandset.h>

#include <algorithm>

namespace sheen::editor {
namespace {

constexpr std::size_t mostMarks = 200;

void rebindEditorKeys(QsciCommandSet& commands) {
    // These keys belong to the window's own commands.
    for (const QsciCommand::Command command :
         {QsciCommand::WordPartLeft, QsciCommand::WordPartLeftExtend, QsciCommand::LineCut, QsciCommand::LineCopy,
          QsciCommand::LineTranspose, QsciCommand::ZoomIn, QsciCommand::ZoomOut, QsciCommand::EditToggleOvertype,
          QsciCommand::LineScrollUp, QsciCommand::LineScrollDown, QsciCommand::SelectionDuplicate,
          QsciCommand::SelectionLowerCase})
        commands.find(command)->setKey(0);
    commands.find(QsciCommand::Redo)->setAlternateKey((Qt::CTRL | Qt::SHIFT | Qt::Key_Z).toCombined());
    commands.find(QsciCommand::SelectionDuplicate)->setKey((Qt::CTRL | Qt::SHIFT | Qt::Key_D).toCombined());
    commands.find(QsciCommand::LineDelete)->setKey((Qt::CTRL | Qt::SHIFT | Qt::Key_K).toCombined());
    commands.find(QsciCommand::MoveSelectedLinesUp)->setKey((Qt::ALT | Qt::Key_Up).toCombined());
    commands.find(QsciCommand::MoveSelectedLinesDown)->setKey((Qt::ALT | Qt::Key_Down).toCombined());
}

} // namespace

CodeEditor::CodeEditor(SourceDocument& document, QWidget* parent)
    : CodeView(assets::formatOf(document.path()) != assets::Format::ShaderLab && !document.isGenerated(), parent),
      m_document(document), m_literals(new LiteralTools(*this)) {
    setAccessibleName(tr("Code"));
    // Else one of the first keystrokes would move the whole text and its styles.
    send(SCI_ALLOCATE, static_cast<long>(document.text().size() + document.text().size() / 8));
    setBytes(document.text());
    send(SCI_EMPTYUNDOBUFFER);
    setReadOnly(document.isReadOnly());
    setBackspaceUnindents(true);
    setTabIndents(true);
    send(SCI_SETMULTIPLESELECTION, true);
    send(SCI_SETADDITIONALSELECTIONTYPING, true);
    send(SCI_SETMULTIPASTE, SC_MULTIPASTE_EACH);
    adoptFileHabits();
    rebindEditorKeys(*standardCommands());
    connect(this, &CodeView::bytesChanged, this, [this] { m_document.setText(bytesInPlace()); });
    connect(this, &CodeView::paintingOverlay, this, &CodeEditor::paintProblems);
    connect(&document, &SourceDocument::textReplaced, this, [this] {
        if (m_document.isGenerated())
            return followGeneratedText();
        setBytes(std::string(m_document.text()));
        adoptFileHabits();
    });
    connect(&document, &SourceDocument::textEdited, this, &CodeEditor::followEdits);
    // Undoing past a change of encoding would bring back bytes that mean something else now.
    connect(&document, &SourceDocument::stateChanged, this, [this, encoding = document.encoding()]() mutable {
        if (encoding != m_document.encoding())
            send(SCI_EMPTYUNDOBUFFER);
        encoding = m_document.encoding();
    });
}

// One change to a graph touches lines far apart, and what is between them must keep its marks and its place on screen.
void CodeEditor::followGeneratedText() {
    // Comparing takes time by the square of the length, at worst.
    constexpr std::size_t mostComparedBytes = 300'000;
    const std::string text = m_document.text();
    const std::string old = bytes();
    setReadOnly(false);
    announceAsOne([&] {
        if (std::max(text.size(), old.size()) > mostComparedBytes)
            return setBytes(text);
        const std::vector<Edit> edits = lineEditsBetween(old, text);
        for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit)
            setBytes(static_cast<int>(edit->begin), static_cast<int>(edit->end), edit->text);
    });
    send(SCI_EMPTYUNDOBUFFER);
    setReadOnly(true);
}

void CodeEditor::adoptFileHabits() {
    const std::string_view end = m_document.lineEnd();
    setEolMode(end == "\r\n" ? EolWindows : end == "\r" ? EolMac : EolUnix);
    constexpr std::size_t sampledBytes = 300'000;
    const QByteArrayView text(std::string_view(m_document.text()).substr(0, sampledBytes));
    const QByteArray lineStart(1, end.back());
    setIndentationsUseTabs(text.count(lineStart + '\t') > text.count(lineStart + "  "));
    const qsizetype byTwo = text.count(lineStart + "  ") - text.count(lineStart + "   ");
    setIndentationWidth(!indentationsUseTabs() && byTwo > 2 ? 2 : 4);
}

int CodeEditor::positionOf(const Location& location) const {
    const int line = std::clamp(location.line - 1, 0, lines() - 1);
    if (location.column <= 1)
        return lineBegin(line);
    const auto position = static_cast<int>(send(SCI_POSITIONRELATIVE, lineBegin(line), location.column - 1));
    return position == 0 ? lineEnd(line) : std::min(position, lineEnd(line));
}

int CodeEditor::endOf(const Location& location) const {
    return positionOf({.line = location.line, .column = std::max(location.column, 1) + location.length});
}

Location CodeEditor::locate(int begin, int end) const {
    const int line = lineOf(begin);
    return {m_document.path(), line + 1, static_cast<int>(send(SCI_COUNTCHARACTERS, lineBegin(line), begin)) + 1,
            static_cast<int>(send(SCI_COUNTCHARACTERS, begin, end))};
}

void CodeEditor::showProblems(const Diagnostics& diagnostics) {
    clearIndicator(Indicator::Error);
    clearIndicator(Indicator::Warning);
    // Line by line, since Scintilla then repaints only those lines, with the messages beside them.
    for (int line = 0; (line = markerFindNext(line, 1 << ProblemMarker)) >= 0;)
        markerDelete(line, ProblemMarker);
    m_marks.clear();
    for (const Diagnostic& diagnostic : diagnostics) {
        const Location& at = passes::placeInCode(diagnostic);
        if (at.file != m_document.path() || at.line <= 0 || diagnostic.severity == Severity::Note ||
            m_marks.size() == mostMarks)
            continue;
        int begin = positionOf(at);
        const int line = lineOf(begin);
        int end = at.length > 0 ? endOf(at) : at.column > 0 ? wordEnd(begin) : lineEnd(line);
        if (end == begin) {
            begin = begin == lineEnd(line) ? std::max(begin - 1, lineBegin(line)) : begin;
            end = begin + 1;
        }
        indicate(diagnostic.severity == Severity::Error ? Indicator::Error : Indicator::Warning, begin, end);
        m_marks.push_back({markerAdd(line, ProblemMarker), line, diagnostic});
        m_marks.back().diagnostic.message = passes::messageInCode(diagnostic);
    }
    std::ranges::stable_sort(m_marks, {}, [](const Mark& mark) { return mark.diagnostic.severity; });
}

const Diagnostic* CodeEditor::problemOn(int line) const {
    if (!hasMark(line))
        return nullptr;
    // Asking where a marker is goes through all the lines, so the likeliest are asked first.
    std::vector<const Mark*> marks;
    for (const Mark& mark : m_marks)
        marks.push_back(&mark);
    std::ranges::stable_sort(marks, {}, [line](const Mark* mark) { return std::abs(mark->firstLine - line); });
    const auto found = std::ranges::find(marks, line, [this](const Mark* mark) { return markerLine(mark->handle); });
    return found == marks.end() ? nullptr : &(*found)->diagnostic;
}

void CodeEditor::paintProblems(QPainter& painter) const {
    for (const int line : visibleLines()) {
        const Diagnostic* problem = problemOn(line);
        if (!problem)
            continue;
        severityIcon(problem->severity).paint(&painter, markRect(line));
        QRect area = rectAt(lineEnd(line)).translated(18, 0);
        area.setRight(viewport()->width() - 6);
        if (area.width() < 60 || area.left() < gutterWidth())
            continue;
        painter.setFont(font());
        painter.setPen(theme::colors().*severityColor(problem->severity));
        const QString message = QString::fromStdString(problem->message).simplified();
        painter.drawText(area, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(message, Qt::ElideRight, area.width()));
    }
}

std::string CodeEditor::indentationOf(int line) const {
    return bytes(lineBegin(line), static_cast<int>(send(SCI_GETLINEINDENTPOSITION, line)));
}

void CodeEditor::toggleComment() {
    const int first = lineOf(selectionBegin());
    const int last = std::max(lineOf(selectionEnd() - 1), first);
    bool commented = true;
    std::size_t column = std::string::npos;
    for (int line = first; line <= last; ++line) {
        if (const std::string text = lineBytes(line); !trimmed(text).empty()) {
            commented = commented && trimmed(text).starts_with("//");
            column = std::min(column, indentationOf(line).size());
        }
    }
    changeAsOne([&] {
        for (int line = first; line <= last; ++line) {
            const std::string text = lineBytes(line);
            if (trimmed(text).empty())
                continue;
            const std::size_t offset = commented ? text.find("//") : column;
            const int at = lineBegin(line) + static_cast<int>(offset);
            if (commented)
                replaceRange(at, at + (text.compare(offset, 3, "// ") == 0 ? 3 : 2), "");
            else
                replaceRange(at, at, "// ");
        }
    });
}

void CodeEditor::breakLine() {
    const int begin = selectionBegin();
    const int line = lineOf(begin);
    const std::string before = bytes(lineBegin(line), begin);
    const std::string after = bytes(selectionEnd(), lineEnd(lineOf(selectionEnd())));
    const std::string margin = std::string(m_document.lineEnd()) + indentationOf(line).substr(0, before.size());
    const std::size_t lastWritten = before.find_last_not_of(" \t");
    const bool opens = lastWritten != std::string::npos && before[lastWritten] == '{' &&
                       styleAt(lineBegin(line) + static_cast<int>(lastWritten)) == CodeStyle::Punctuation;
    const std::string inserted = margin + (!opens                  ? ""
                                           : indentationsUseTabs() ? "\t"
                                                                   : std::string(indentationWidth(), ' '));
    const auto blanks = static_cast<int>(std::min(after.find_first_not_of(" \t"), after.size()));
    replaceRange(begin, selectionEnd() + blanks, inserted + (opens && trimmed(after).starts_with('}') ? margin : ""));
    send(SCI_GOTOPOS, begin + static_cast<int>(inserted.size()));
    send(SCI_CHOOSECARETX);
}

void CodeEditor::alignClosingBrace() {
    const int brace = caret() - 1;
    const int line = lineOf(brace);
    if (send(SCI_GETLINEINDENTPOSITION, line) != brace || styleAt(brace) != CodeStyle::Punctuation)
        return;
    if (const auto opening = static_cast<int>(send(SCI_BRACEMATCH, brace)); opening >= 0) {
        const std::string margin = indentationOf(lineOf(opening));
        replaceRange(lineBegin(line), brace, margin);
        send(SCI_GOTOPOS, lineBegin(line) + static_cast<int>(margin.size()) + 1);
    }
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    // AltGr, which types brackets on many keyboards, comes as Ctrl and Alt on Windows.
    const bool isCommand =
        event->modifiers().testFlag(Qt::ControlModifier) != event->modifiers().testFlag(Qt::AltModifier);
    const QsciCommand* bound =
        event->key() == 0 ? nullptr : standardCommands()->boundTo(event->keyCombination().toCombined());
    if (bound && (bound->command() == QsciCommand::Undo || bound->command() == QsciCommand::Redo)) {
        step(bound->command() == QsciCommand::Undo);
        return emit keyHandled(event->text());
    }
    BracketCloser brackets(*this);
    announceAsOne([&] {
        if (isReadOnly() || isCommand)
            CodeView::keyPressEvent(event);
        else if (isEnter)
            forEachCaret(*this, [this] { breakLine(); });
        else if (BracketCloser::isBracket(event->text()))
            forEachCaret(*this, [&] {
                brackets.type(event->text()[0].toLatin1());
                if (event->text() == "}")
                    alignClosingBrace();
            });
        else if (event->key() == Qt::Key_Backspace && send(SCI_GETSELECTIONS) == 1 && brackets.isInEmptyPair())
            brackets.deletePair();
        else
            CodeView::keyPressEvent(event);
    });
    emit keyHandled(event->text());
}

void CodeEditor::mousePressEvent(QMouseEvent* event) {
    // Ctrl+click, which Scintilla has for this, goes to a definition.
    m_isAddingCaret = event->button() == Qt::LeftButton && event->modifiers() == Qt::AltModifier;
    if (!m_isAddingCaret)
        return CodeView::mousePressEvent(event);
    setFocus();
    toggleCaret(*this, static_cast<int>(send(SCI_POSITIONFROMPOINT, event->pos().x(), event->pos().y())));
}

void CodeEditor::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(m_isAddingCaret, false))
        CodeView::mouseReleaseEvent(event);
}

void CodeEditor::contextMenuEvent(QContextMenuEvent* event) {
    const int position = positionAt(event->pos());
    if (event->reason() == QContextMenuEvent::Mouse && position >= 0 &&
        (position < selectionBegin() || position > selectionEnd()))
        send(SCI_GOTOPOS, position);
    emit contextMenuRequested(event->globalPos());
}

void CodeEditor::dragEnterEvent(QDragEnterEvent* event) {
    // Dropped files are the window's to open.
    if (event->mimeData()->hasUrls())
        event->ignore();
    else
        CodeView::dragEnterEvent(event);
}

} // namespace sheen::editor
