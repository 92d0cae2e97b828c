#include "editor/problems/problems_panel.h"

#include "editor/theme/severity_look.h"
#include "editor/widgets/painting.h"
#include "render/assets/base/formats.h"
#include "render/compiler/source/files.h"

#include <QHeaderView>
#include <QLabel>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeWidget>

#include <algorithm>

namespace sheen::editor {
namespace {

constexpr std::size_t mostListedProblems = 200;

/// A tree asks for a row's height without saying how wide the column is, and so never makes room for a second line.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeWidget& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem inColumn = option;
        // The margin is for the style sheet's padding.
        inColumn.rect = QRect(0, 0, m_list.columnWidth(index.column()) - option.fontMetrics.height(), 1);
        return QStyledItemDelegate::sizeHint(inColumn, index);
    }

private:
    QTreeWidget& m_list;
};

} // namespace

ProblemsPanel::ProblemsPanel(QWidget* parent) : QStackedWidget(parent), m_list(new QTreeWidget) {
    auto* none = new QLabel(tr("No problems."));
    none->setProperty("role", "muted");
    none->setAlignment(Qt::AlignCenter);
    m_list->setAccessibleName(tr("Problems"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setWordWrap(true);
    m_list->setItemDelegateForColumn(0, new WrappingDelegate(*m_list));
    connect(m_list->header(), &QHeaderView::sectionResized, m_list, &QTreeWidget::doItemsLayout, Qt::QueuedConnection);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    m_list->header()->setMinimumSectionSize(0);
    addWidget(none);
    addWidget(m_list);
    for (const auto signal : {&QTreeWidget::clicked, &QTreeWidget::activated})
        connect(m_list, signal, this, [this](const QModelIndex& index) { choose(index.row()); });
}

void ProblemsPanel::setProblems(Diagnostics problems) {
    std::ranges::stable_sort(problems, {}, &Diagnostic::severity);
    problems.resize(std::min(problems.size(), mostListedProblems));
    // A fix changes with every edit to its file, and that alone must not rebuild the list.
    const auto looksAlike = [](const Diagnostic& a, const Diagnostic& b) {
        return isSameFinding(a, b) && a.fixes.size() == b.fixes.size();
    };
    const bool isUnchanged = std::ranges::equal(problems, m_problems, looksAlike);
    m_problems = std::move(problems);
    if (isUnchanged)
        return;
    m_list->clear();
    for (const Diagnostic& problem : m_problems) {
        QString place = QString::fromStdString(fileNameOf(problem.location.file));
        if (problem.location.line > 0)
            place += ':' + QString::number(problem.location.line);
        auto* item = new QTreeWidgetItem(m_list, {QString::fromStdString(problem.message), place});
        item->setIcon(0, severityIcon(problem.severity));
        item->setToolTip(0, plainToolTip(QString::fromStdString(toString(problem))));
        item->setForeground(1, theme::colors().mutedText);
        if (!problem.fixes.empty()) {
            auto* fix = new QToolButton;
            fix->setText(tr("Fix"));
            fix->setIcon(theme::icon("bulb", &theme::Colors::warning));
            fix->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            fix->setToolTip(plainToolTip(QString::fromStdString(problem.fixes.front().title)));
            connect(fix, &QToolButton::clicked, this, [this, row = m_list->indexOfTopLevelItem(item)] {
                // A copy, since the fix changes the list.
                const Fix chosen = m_problems[row].fixes.front();
                emit fixRequested(chosen);
            });
            m_list->setItemWidget(item, 2, fix);
        }
    }
    setCurrentIndex(m_problems.empty() ? 0 : 1);
}

void ProblemsPanel::chooseNext() {
    if (m_problems.empty())
        return;
    const int row = (m_list->currentIndex().row() + 1) % m_list->topLevelItemCount();
    m_list->setCurrentItem(m_list->topLevelItem(row));
    choose(row);
}

void ProblemsPanel::choose(int row) {
    const Location location = m_problems[row].location;
    const assets::AssetKind kind = assets::assetKindOf(location.file);
    if (kind == assets::AssetKind::Shader || kind == assets::AssetKind::Include)
        emit chosen(location);
}

} // namespace sheen::editor
