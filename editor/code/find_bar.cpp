#include "editor/code/find_bar.h"

#include "editor/theme/bars.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QStyle>
#include <QToolBar>
#include <QVBoxLayout>

namespace sheen::editor {
namespace {

constexpr int mostMarkedMatches = 999;

} // namespace

FindBar::FindBar(QWidget* parent)
    : QFrame(parent), m_query(new QLineEdit), m_replacement(new QLineEdit), m_count(new QLabel) {
    m_query->setObjectName("findText");
    m_query->setPlaceholderText(tr("Find"));
    m_replacement->setObjectName("replaceText");
    m_replacement->setPlaceholderText(tr("Replace with"));
    m_count->setProperty("role", "muted");
    m_count->setContentsMargins(6, 0, 6, 0);
    QToolBar* findRow = makePanelBar();
    findRow->addWidget(m_query);
    findRow->addWidget(m_count);
    m_options = SearchOptions::addTo(*findRow);
    const auto addButton = [this](QToolBar* row, const char* id, const char* icon, const QString& text, auto act) {
        row->addAction(makeCommand(this, id, icon, text));
        connect(row->actions().back(), &QAction::triggered, this, act);
    };
    addButton(findRow, "previousMatch", "chevron-up", tr("Previous match"), [this] { findNext(true); });
    addButton(findRow, "nextMatch", "chevron-down", tr("Next match"), [this] { findNext(); });
    addButton(findRow, "closeFind", "close", tr("Close"), [this] { dismiss(); });
    QToolBar* replaceRow = makePanelBar();
    replaceRow->addWidget(m_replacement);
    addButton(replaceRow, "replaceOne", "", tr("Replace"), [this] { replaceOne(); });
    addButton(replaceRow, "replaceAll", "", tr("Replace All"), [this] { replaceAll(); });
    m_replaceRow = replaceRow;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(findRow);
    column->addWidget(replaceRow);
    setTabOrder(m_query, m_replacement);

    const auto searchAgain = [this] {
        if (m_view)
            select(m_view->selectionBegin(), false);
    };
    connect(m_query, &QLineEdit::textEdited, this, searchAgain);
    for (QAction* option : m_options.all())
        connect(option, &QAction::toggled, this, searchAgain);
    m_markTimer.setSingleShot(true);
    connect(&m_markTimer, &QTimer::timeout, this, &FindBar::markMoreMatches);
}

void FindBar::setView(CodeView* view) {
    if (m_view) {
        m_view->clearIndicator(CodeView::Indicator::Match);
        m_view->disconnect(this);
    }
    m_view = view;
    if (view)
        connect(view, &CodeView::bytesChanged, this, &FindBar::markMatches);
    markMatches();
}

void FindBar::open(bool replacing) {
    if (!m_view)
        return;
    if (m_view->hasSelectedText() && m_view->lineOf(m_view->selectionBegin()) == m_view->lineOf(m_view->selectionEnd()))
        m_query->setText(m_view->selectedText());
    m_replaceRow->setVisible(replacing && !(m_view && m_view->isReadOnly()));
    show();
    m_query->setFocus();
    m_query->selectAll();
    markMatches();
}

void FindBar::dismiss() {
    hide();
    markMatches();
    if (m_view)
        m_view->setFocus();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (isEnter && m_replacement->hasFocus())
        replaceOne();
    else if (isEnter)
        findNext(event->modifiers().testFlag(Qt::ShiftModifier));
    else
        QFrame::keyPressEvent(event);
}

std::optional<FindBar::Match> FindBar::search(int from, int to) const {
    const QByteArray query = m_query->text().toUtf8();
    if (query.isEmpty() || !m_view)
        return std::nullopt;
    long flags = m_options.pattern->isChecked() ? long{CodeView::SCFIND_REGEXP} | long{CodeView::SCFIND_POSIX} : 0;
    flags |= m_options.matchCase->isChecked() ? long{CodeView::SCFIND_MATCHCASE} : 0;
    flags |= m_options.wholeWord->isChecked() ? long{CodeView::SCFIND_WHOLEWORD} : 0;
    m_view->send(CodeView::SCI_SETSEARCHFLAGS, flags);
    m_view->send(CodeView::SCI_SETTARGETRANGE, from, to);
    const long begin =
        m_view->SendScintilla(CodeView::SCI_SEARCHINTARGET, static_cast<uintptr_t>(query.size()), query.constData());
    if (begin < 0)
        return std::nullopt;
    return Match{static_cast<int>(begin), static_cast<int>(m_view->send(CodeView::SCI_GETTARGETEND))};
}

void FindBar::select(int from, bool backwards) {
    const int last = backwards ? 0 : m_view->length();
    std::optional<Match> match = search(from, last);
    if (!match)
        match = search(m_view->length() - last, last);
    if (match)
        m_view->reveal(match->begin, match->end);
    markMatches();
}

void FindBar::findNext(bool backwards) {
    if (m_view)
        select(backwards ? m_view->selectionBegin() : m_view->selectionEnd(), backwards);
}

int FindBar::replaceTarget() {
    const QByteArray text = m_replacement->text().toUtf8();
    m_view->SendScintilla(m_options.pattern->isChecked() ? CodeView::SCI_REPLACETARGETRE : CodeView::SCI_REPLACETARGET,
                          static_cast<uintptr_t>(text.size()), text.constData());
    return static_cast<int>(m_view->send(CodeView::SCI_GETTARGETEND));
}

void FindBar::replaceOne() {
    if (!m_view || m_view->isReadOnly())
        return;
    const std::optional<Match> match = search(m_view->selectionBegin(), m_view->length());
    int next = m_view->selectionBegin();
    if (match && match->begin == m_view->selectionBegin() && match->end == m_view->selectionEnd())
        m_view->changeAsOne([&] { next = replaceTarget(); });
    select(next, false);
}

void FindBar::replaceAll() {
    if (!m_view || m_view->isReadOnly())
        return;
    m_view->changeAsOne([this] {
        int from = 0;
        while (const std::optional<Match> match =
                   from <= m_view->length() ? search(from, m_view->length()) : std::nullopt)
            from = replaceTarget() + (match->begin == match->end ? 1 : 0);
    });
}

void FindBar::markMatches() {
    if (!m_view)
        return;
    m_view->clearIndicator(CodeView::Indicator::Match);
    m_markTimer.stop();
    m_marked = {};
    if (!isHidden())
        markMoreMatches();
}

// A slice at a time, since this starts again at each keystroke in the code.
void FindBar::markMoreMatches() {
    if (!m_view)
        return;
    constexpr int sliceBytes = 64'000;
    auto& [searched, count, current] = m_marked;
    const int end = m_view->lineEnd(m_view->lineOf(searched + sliceBytes));
    for (auto match = search(searched, end); match && count < mostMarkedMatches;) {
        m_view->indicate(CodeView::Indicator::Match, match->begin, match->end);
        ++count;
        current = match->begin == m_view->selectionBegin() ? count : current;
        const int from = std::max(match->end, match->begin + 1);
        match = from < end ? search(from, end) : std::nullopt;
    }
    if (end < m_view->length() && count < mostMarkedMatches) {
        searched = m_view->lineBegin(m_view->lineOf(end) + 1);
        return m_markTimer.start(0);
    }
    m_count->setText(m_query->text().isEmpty() ? QString() : QString("%1/%2").arg(current).arg(count));
    m_query->setProperty("failing", count == 0 && !m_query->text().isEmpty());
    m_query->style()->polish(m_query);
}

} // namespace sheen::editor
