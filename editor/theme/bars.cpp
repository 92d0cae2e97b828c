#include "editor/theme/bars.h"

#include "editor/theme/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolBar>

namespace sheen::editor {

QAction* makeCommand(QObject* parent, const QString& id, const QString& icon, const QString& text,
                     const QKeySequence& shortcut) {
    auto* action = new QAction(icon.isEmpty() ? QIcon() : theme::icon(icon), text, parent);
    action->setObjectName(id);
    action->setShortcut(shortcut);
    action->setShortcutVisibleInContextMenu(true);
    if (!shortcut.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    return action;
}

QToolBar* makePanelBar() {
    auto* bar = new QToolBar;
    bar->setProperty("role", "panel");
    bar->setIconSize({16, 16});
    return bar;
}

void addStretch(QToolBar& bar) {
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(gap);
}

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent), m_label(new QLabel) {
    setProperty("role", "notice");
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 6, 5);
    row->addWidget(m_label, 1);
}

void NoticeBar::setText(const QString& text) {
    m_label->setText(text);
}

void NoticeBar::keepLines(int lines) {
    m_label->setWordWrap(false);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_label->setFixedHeight(lines * (fontMetrics().lineSpacing() + 2));
}

QPushButton* NoticeBar::addButton(const QString& text) {
    auto* button = new QPushButton(text);
    layout()->addWidget(button);
    return button;
}

} // namespace sheen::editor
