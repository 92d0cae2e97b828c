#include "editor/text/bracket_closer.h"

#include <algorithm>

namespace sheen::editor {
namespace {

constexpr std::string_view openingBrackets = "([{\"";
constexpr std::string_view closingBrackets = ")]}\"";

char closerOf(char opener) {
    const std::size_t place = openingBrackets.find(opener);
    return place == std::string_view::npos ? '\0' : closingBrackets[place];
}

} // namespace

bool BracketCloser::isBracket(const QString& typed) {
    return typed.size() == 1 && QString("()[]{}\"").contains(typed);
}

char BracketCloser::characterAt(int position) const {
    return static_cast<char>(m_view.send(CodeView::SCI_GETCHARAT, position));
}

bool BracketCloser::isMine(int position) const {
    return m_view.send(CodeView::SCI_INDICATORVALUEAT, static_cast<long>(CodeView::Indicator::Closer), position) != 0 &&
           closingBrackets.find(characterAt(position)) != std::string_view::npos;
}

int BracketCloser::pendingCloser() const {
    int position = m_view.caret();
    while (std::string_view(" \t\r\n").find(characterAt(position)) != std::string_view::npos)
        ++position;
    return isMine(position) ? position : -1;
}

void BracketCloser::type(char bracket) {
    const int begin = m_view.selectionBegin();
    const int end = m_view.selectionEnd();
    const char closer = closerOf(bracket);
    if (const int pending = pendingCloser(); begin == end && pending >= 0 && characterAt(pending) == bracket) {
        // On a line of its own, the blank line that the caret leaves goes.
        const int line = m_view.lineOf(begin);
        const bool isBlank = m_view.lineOf(pending) > line &&
                             m_view.send(CodeView::SCI_GETLINEINDENTPOSITION, line) == m_view.lineEnd(line);
        m_view.send(CodeView::SCI_SETINDICATORCURRENT, static_cast<long>(CodeView::Indicator::Closer));
        m_view.send(CodeView::SCI_INDICATORCLEARRANGE, pending, 1);
        m_view.send(CodeView::SCI_GOTOPOS, pending + 1);
        if (isBlank)
            m_view.replaceRange(m_view.lineBegin(line), m_view.lineBegin(line + 1), "");
        return;
    }
    if (closer && begin != end) {
        m_view.replaceRange(begin, end, bracket + m_view.bytes(begin, end) + closer);
        m_view.send(CodeView::SCI_SETSELECTION, end + 1, begin + 1);
        return;
    }
    const CodeStyle before =
        begin > m_view.lineBegin(m_view.lineOf(begin)) ? m_view.styleAt(begin - 1) : CodeStyle::Plain;
    const bool isInText =
        before == CodeStyle::Comment || (before == CodeStyle::String && characterAt(begin - 1) != '"');
    // The line may have the closer already, as when a call's name is typed anew.
    const int line = m_view.lineOf(begin);
    const std::string rest = m_view.bytes(m_view.lineBegin(line), begin) + m_view.bytes(end, m_view.lineEnd(line));
    const bool isAwaited = bracket == '"' ? std::ranges::count(rest, '"') % 2 == 1
                                          : std::ranges::count(rest, closer) > std::ranges::count(rest, bracket);
    const char next = characterAt(end);
    const bool closes = closer && !isInText && !isAwaited &&
                        (next == '\0' || std::string_view(" \t\r\n)]};,").find(next) != std::string_view::npos);
    m_view.replaceRange(begin, end, closes ? std::string{bracket, closer} : std::string{bracket});
    if (closes)
        m_view.indicate(CodeView::Indicator::Closer, begin + 1, begin + 2);
    m_view.send(CodeView::SCI_GOTOPOS, begin + 1);
    m_view.send(CodeView::SCI_CHOOSECARETX);
}

bool BracketCloser::isInEmptyPair() const {
    const int caret = m_view.caret();
    return m_view.selectionBegin() == m_view.selectionEnd() && caret > 0 && isMine(caret) &&
           closerOf(characterAt(caret - 1)) == characterAt(caret);
}

void BracketCloser::deletePair() {
    m_view.replaceRange(m_view.caret() - 1, m_view.caret() + 1, "");
}

} // namespace sheen::editor
