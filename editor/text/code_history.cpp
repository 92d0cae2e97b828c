#include "editor/document/edit_mapping.h"
#include "editor/text/code_editor.h"

// A CodeEditor's part in edits that others make all over its text, and in undoing those without losing its place.
namespace sheen::editor {

CodeEditor::View CodeEditor::view() const {
    const auto line = static_cast<int>(send(SCI_DOCLINEFROMVISIBLE, firstVisibleLine()));
    return {static_cast<int>(send(SCI_GETANCHOR)), caret(), lineBegin(line),
            firstVisibleLine() - static_cast<int>(send(SCI_VISIBLEFROMDOCLINE, line))};
}

void CodeEditor::showView(const View& view, std::span<const Edit> edits) {
    const auto moved = [&](int position) { return static_cast<int>(offsetAfter(position, edits)); };
    send(SCI_SETSELECTION, moved(view.caret), moved(view.anchor));
    send(SCI_CHOOSECARETX);
    setFirstVisibleLine(static_cast<int>(send(SCI_VISIBLEFROMDOCLINE, lineOf(moved(view.top)))) + view.rowOfTop);
}

void CodeEditor::followEdits(const std::vector<Edit>& edits) {
    // With a screen reader, QScintilla counts the characters before each change.
    constexpr std::size_t mostCounted = 100 << 20;
    constexpr std::size_t mostRemembered = 20;
    const std::string text = bytes();
    const View before = view();
    const std::vector<Edit> pieces = joinedEdits(text, edits, mostCounted / (text.size() + 1) + 1);
    changeAsOne([&] {
        for (auto piece = pieces.rbegin(); piece != pieces.rend(); ++piece)
            replaceRange(static_cast<int>(piece->begin), static_cast<int>(piece->end), piece->text);
    });
    showView(before, edits);
    if (m_scatteredSteps.size() == mostRemembered)
        m_scatteredSteps.pop_front();
    if (edits.size() > 1)
        m_scatteredSteps.push_back({hashOfText(text), hashOfText(m_document.text()), edits, inverseOf(text, edits)});
}

void CodeEditor::step(bool isUndo) {
    const View before = view();
    const std::size_t from = hashOfText(m_document.text());
    announceAsOne([&] { isUndo ? CodeView::undo() : CodeView::redo(); });
    const std::size_t to = hashOfText(m_document.text());
    for (const ScatteredStep& known : m_scatteredSteps) {
        if (std::minmax(known.before, known.after) == std::minmax(from, to))
            showView(before, from == known.before ? known.edits : known.inverse);
    }
    if (from != to)
        emit historyMoved(from, to, isUndo);
}

bool CodeEditor::stepTo(std::size_t hash, bool isUndo) {
    if (!(isUndo ? isUndoAvailable() : isRedoAvailable()))
        return false;
    step(isUndo);
    if (hashOfText(m_document.text()) == hash)
        return true;
    step(!isUndo);
    return false;
}

} // namespace sheen::editor
