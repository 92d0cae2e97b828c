#include "editor/text/carets.h"

#include <algorithm>

namespace sheen::editor {
namespace {

using Sci = QsciScintillaBase;

struct CaretRange {
    long caret = 0;
    long anchor = 0;
};

std::vector<CaretRange> caretsOf(const CodeView& view) {
    std::vector<CaretRange> all;
    for (long index = 0; index < view.send(Sci::SCI_GETSELECTIONS); ++index)
        all.push_back({view.send(Sci::SCI_GETSELECTIONNCARET, index), view.send(Sci::SCI_GETSELECTIONNANCHOR, index)});
    return all;
}

void selectOccurrences(CodeView& view, unsigned message) {
    view.send(Sci::SCI_TARGETWHOLEDOCUMENT);
    const bool isWord = view.wordBegin(view.selectionEnd()) == view.selectionBegin() &&
                        view.wordEnd(view.selectionBegin()) == view.selectionEnd();
    view.send(Sci::SCI_SETSEARCHFLAGS, Sci::SCFIND_MATCHCASE | (isWord ? Sci::SCFIND_WHOLEWORD : 0));
    view.send(message);
}

} // namespace

void selectNextOccurrence(CodeView& view) {
    selectOccurrences(view, Sci::SCI_MULTIPLESELECTADDNEXT);
}

void selectAllOccurrences(CodeView& view) {
    if (view.selectionBegin() == view.selectionEnd())
        selectNextOccurrence(view);
    selectOccurrences(view, Sci::SCI_MULTIPLESELECTADDEACH);
}

void addCaretOnLine(CodeView& view, int step) {
    const auto [first, last] = std::ranges::minmax(caretsOf(view), {}, &CaretRange::caret);
    const int line = view.lineOf(static_cast<int>(step < 0 ? first.caret : last.caret)) + step;
    if (line < 0 || line >= view.lines())
        return;
    // The first caret's column, which a short line in between does not lose.
    const long position =
        view.send(Sci::SCI_FINDCOLUMN, line, view.send(Sci::SCI_GETCOLUMN, view.send(Sci::SCI_GETSELECTIONNCARET, 0)));
    view.send(Sci::SCI_ADDSELECTION, position, position);
    view.send(Sci::SCI_SCROLLCARET);
}

void toggleCaret(CodeView& view, int position) {
    const std::vector<CaretRange> all = caretsOf(view);
    const auto found = std::ranges::find(all, position, &CaretRange::caret);
    if (found == all.end())
        view.send(Sci::SCI_ADDSELECTION, position, position);
    else
        view.send(Sci::SCI_DROPSELECTIONN, found - all.begin());
}

void forEachCaret(CodeView& view, const std::function<void()>& edit) {
    std::vector<CaretRange> all = caretsOf(view);
    if (all.size() == 1)
        return edit();
    std::ranges::sort(all, {}, &CaretRange::caret);
    const long lengthBefore = view.length();
    view.changeAsOne([&] {
        for (CaretRange& range : all) {
            const long shift = view.length() - lengthBefore;
            view.send(Sci::SCI_SETSELECTION, range.caret + shift, range.anchor + shift);
            edit();
            range = caretsOf(view).front();
        }
    });
    for (const CaretRange& range : all)
        view.send(&range == all.data() ? Sci::SCI_SETSELECTION : Sci::SCI_ADDSELECTION, range.caret, range.anchor);
}

} // namespace sheen::editor
