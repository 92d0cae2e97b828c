#include "editor/widgets/panel.h"

#include <QDockWidget>
#include <QScopedValueRollback>
#include <QVBoxLayout>

#include <utility>

namespace sheen::editor {

Panel::Panel(QWidget* parent) : QWidget(parent), m_column(new QVBoxLayout(this)) {
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    setMinimumWidth(280);
}

void Panel::followDock(const QDockWidget& dock) {
    m_onTop = false;
    connect(&dock, &QDockWidget::visibilityChanged, this, &Panel::setOnTop);
}

void Panel::setOnTop(bool onTop) {
    m_onTop = onTop;
    emit onTopChanged(onTop);
    if (!onTop)
        emit leftView();
    catchUp();
}

void Panel::invalidate() {
    m_stale = true;
    catchUp();
}

void Panel::showEvent(QShowEvent*) {
    catchUp();
}

void Panel::hideEvent(QHideEvent*) {
    emit leftView();
}

void Panel::catchUp() {
    if (m_refreshing || !isInView())
        return;
    const QScopedValueRollback guard(m_refreshing, true);
    while (m_stale) {
        m_stale = false;
        refresh();
    }
}

} // namespace sheen::editor
