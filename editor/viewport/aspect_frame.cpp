#include "editor/viewport/aspect_frame.h"

#include "editor/theme/theme.h"

#include <QPainter>
#include <QStyle>

namespace sheen::editor {

AspectFrame::AspectFrame(QWidget* child) : m_child(child) {
    child->setParent(this);
}

void AspectFrame::setProportions(QSize proportions) {
    m_proportions = proportions;
    placeChild();
    update();
}

void AspectFrame::placeChild() {
    const QSize fitted = m_proportions.isEmpty() ? size() : m_proportions.scaled(size(), Qt::KeepAspectRatio);
    m_child->setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, fitted.expandedTo({1, 1}), rect()));
}

void AspectFrame::resizeEvent(QResizeEvent*) {
    placeChild();
}

void AspectFrame::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::colors().window);
    painter.fillRect(rect(), QBrush(theme::colors().border, Qt::BDiagPattern));
}

} // namespace sheen::editor
