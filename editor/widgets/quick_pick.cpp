#include "editor/widgets/quick_pick.h"

#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace sheen::editor {

int matchCost(QStringView text, QStringView query) {
    if (text.startsWith(query))
        return 0;
    if (const qsizetype at = text.indexOf(query, 0, Qt::CaseInsensitive); at >= 0)
        return at == 0 ? 1 : text[at - 1].isLetter() && text[at].isLower() ? 3 : 2;
    qsizetype next = 0;
    int cost = 4;
    for (const QChar letter : query) {
        const qsizetype found = text.indexOf(letter, next, Qt::CaseInsensitive);
        if (found < 0)
            return -1;
        cost += found > next ? 1 : 0;
        next = found + 1;
    }
    return cost;
}

QTreeWidget* makeChoiceList() {
    auto* list = new QTreeWidget;
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setFocusPolicy(Qt::NoFocus);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    return list;
}

QuickPick* QuickPick::popUp(QWidget& window, const QString& placeholder, std::vector<Entry> entries) {
    auto* pick = new QuickPick(window, std::move(entries));
    pick->m_query->setPlaceholderText(placeholder);
    const int lineHeight = window.fontMetrics().height();
    const int rows = std::max(pick->m_list->topLevelItemCount(), 1);
    const int fittingHeight =
        pick->m_query->sizeHint().height() + rows * pick->m_list->sizeHintForRow(0) + 2 * lineHeight;
    pick->resize(std::min(36 * lineHeight, window.width()), std::min(fittingHeight, 22 * lineHeight));
    pick->move(window.mapToGlobal(QPoint((window.width() - pick->width()) / 2, 3 * lineHeight)));
    pick->show();
    pick->m_query->setFocus();
    return pick;
}

QuickPick::QuickPick(QWidget& window, std::vector<Entry> entries)
    : QFrame(&window, Qt::Popup), m_entries(std::move(entries)), m_query(new QLineEdit), m_list(makeChoiceList()),
      m_none(makeEmptyState(tr("Nothing matches."))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setProperty("role", "popup");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(7, 7, 7, 7);
    column->addWidget(m_query);
    column->addWidget(m_list);
    column->addWidget(m_none, 1);
    connect(m_query, &QLineEdit::textChanged, this, &QuickPick::filter);
    connect(m_list, &QTreeWidget::clicked, this, &QuickPick::chooseCurrent);
    filter();
}

void QuickPick::filter() {
    std::vector<std::pair<int, int>> ranked;
    for (int i = 0; i < std::ssize(m_entries); ++i) {
        const QString query = m_query->text().trimmed();
        const int own = matchCost(m_entries[i].text, query);
        const int other = m_entries[i].otherName.isEmpty() ? -1 : matchCost(m_entries[i].otherName, query);
        if (const int cost = own < 0 || other < 0 ? std::max(own, other) : std::min(own, other); cost >= 0)
            ranked.emplace_back(cost, i);
    }
    std::ranges::sort(ranked);
    m_list->setHidden(ranked.empty());
    m_none->setHidden(!ranked.empty());
    m_list->clear();
    for (const auto& [cost, index] : ranked) {
        auto* item = new QTreeWidgetItem(m_list, {m_entries[index].text, m_entries[index].detail});
        item->setIcon(0, m_entries[index].icon.isNull() ? theme::icon("blank") : m_entries[index].icon);
        item->setData(0, Qt::UserRole, index);
        item->setForeground(1, theme::colors().mutedText);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void QuickPick::chooseCurrent() {
    if (!m_list->currentItem())
        return;
    const std::function<void()> choose = m_entries[m_list->currentItem()->data(0, Qt::UserRole).toInt()].choose;
    // Queued, so that the focus is back where it was when the choice acts.
    QMetaObject::invokeMethod(parentWidget(), choose, Qt::QueuedConnection);
    close();
}

void QuickPick::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        chooseCurrent();
    else if (!moveInList(*m_list, event->key()))
        QFrame::keyPressEvent(event);
}

bool moveInList(QTreeWidget& list, int key) {
    const int count = list.topLevelItemCount();
    const int row = list.currentIndex().row();
    const int step = (key == Qt::Key_Down) - (key == Qt::Key_Up);
    const int page = 8 * ((key == Qt::Key_PageDown) - (key == Qt::Key_PageUp));
    if (count == 0 || step + page == 0)
        return false;
    list.setCurrentItem(
        list.topLevelItem(step != 0 ? (row + step + count) % count : std::clamp(row + page, 0, count - 1)));
    return true;
}

} // namespace sheen::editor
