#include "editor/text/code_view.h"

#include <algorithm>

// A CodeView's highlighting, which must cost no more for a keystroke in megabytes of text than in a page.
namespace sheen::editor {

void CodeView::highlightUpTo(int end) const {
    const int first = lineOf(static_cast<int>(send(SCI_GETENDSTYLED)));
    HighlightState state = first == 0 ? HighlightState{.inProgram = m_isProgram}
                                      : HighlightState::unpack(static_cast<int>(send(SCI_GETLINESTATE, first - 1)));
    send(SCI_STARTSTYLING, lineBegin(first));
    const int size = length();
    for (int line = first, last = lineOf(end); line <= last; ++line) {
        const int depth = state.depth;
        const int begin = lineBegin(line);
        const std::string styles = highlightLine(bytes(begin, lineBegin(line + 1)), state);
        SendScintilla(SCI_SETSTYLINGEX, static_cast<uintptr_t>(styles.size()), styles.data());
        const long before = send(SCI_GETLINESTATE, line);
        send(SCI_SETLINESTATE, line, state.pack());
        send(SCI_SETFOLDLEVEL, line,
             (SC_FOLDLEVELBASE + std::min(depth, 1000)) | (state.depth > depth ? SC_FOLDLEVELHEADERFLAG : 0));
        const int after = size - begin - static_cast<int>(styles.size());
        if (size - begin < m_styled.begin && after > m_styled.end && before == state.pack()) {
            const int styledEnd = size - std::exchange(m_styled, {}).end;
            send(SCI_STARTSTYLING, styledEnd);
            return styledEnd <= end && styledEnd < size ? highlightUpTo(end) : void();
        }
        if (size - begin < m_styled.begin)
            m_styled.begin = after + 1;
    }
}

// Else a jump to the end would wait for all that comes before.
void CodeView::highlightAhead() {
    constexpr int sliceBytes = 32'000;
    const auto styled = static_cast<int>(send(SCI_GETENDSTYLED));
    if (styled >= length())
        return;
    highlightUpTo(std::min(styled + sliceBytes, length()));
    m_highlightTimer.start(1);
}

// Scintilla's own search has no limit, and an unclosed bracket sends it through the whole text.
void CodeView::markBraces() {
    constexpr int reach = 100'000;
    constexpr std::string_view pairs = "()[]{}";
    const auto kindAt = [&](int position) {
        return position < 0 ? pairs.npos : pairs.find(static_cast<char>(send(SCI_GETCHARAT, position)));
    };
    const int brace = kindAt(caret() - 1) != pairs.npos ? caret() - 1 : caret();
    const std::size_t kind = kindAt(brace);
    int partner = -1;
    if (kind != pairs.npos) {
        const int begin = kind % 2 == 0 ? brace : std::max(brace - reach, 0);
        const std::string text = bytes(begin, kind % 2 == 0 ? brace + reach : brace + 1);
        const CodeStyle style = styleAt(brace);
        const auto styled = static_cast<int>(send(SCI_GETENDSTYLED));
        int depth = 0;
        for (int at = brace; at >= begin && at - begin < std::ssize(text) && partner < 0;
             at += kind % 2 == 0 ? 1 : -1) {
            const char byte = text[static_cast<std::size_t>(at - begin)];
            if ((byte == pairs[kind] || byte == pairs[kind ^ 1]) && (at >= styled || styleAt(at) == style)) {
                depth += byte == pairs[kind] ? 1 : -1;
                partner = depth == 0 ? at : -1;
            }
        }
        if (partner < 0 && std::ssize(text) < reach) {
            send(SCI_BRACEBADLIGHT, brace);
            send(SCI_SETHIGHLIGHTGUIDE, 0);
            return;
        }
    }
    send(SCI_BRACEHIGHLIGHT, partner < 0 ? -1 : brace, partner);
    send(SCI_SETHIGHLIGHTGUIDE, partner < 0 ? 0 : std::min(send(SCI_GETCOLUMN, brace), send(SCI_GETCOLUMN, partner)));
}

} // namespace sheen::editor
