#include "editor/project/picture_view.h"

#include "editor/theme/theme.h"
#include "editor/widgets/painting.h"

#include <QGraphicsPixmapItem>
#include <QWheelEvent>

#include <cmath>

namespace sheen::editor {

PictureView::PictureView() : m_item(new QGraphicsPixmapItem) {
    setScene(new QGraphicsScene(this));
    scene()->addItem(m_item);
    setFrameShape(NoFrame);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setMouseTracking(true);
}

void PictureView::setPicture(const QImage& picture, QSize extent) {
    m_item->setPixmap(QPixmap::fromImage(picture));
    m_item->setTransform(
        QTransform::fromScale(1.0 * extent.width() / picture.width(), 1.0 * extent.height() / picture.height()));
    setSceneRect(QRect({}, extent));
    settleView();
}

QImage PictureView::picture() const {
    return m_item->pixmap().toImage();
}

void PictureView::settleView() {
    if (m_fits)
        fitInView(sceneRect(), Qt::KeepAspectRatio);
    const bool isEnlarged = transform().m11() * m_item->transform().m11() >= 1;
    m_item->setTransformationMode(isEnlarged ? Qt::FastTransformation : Qt::SmoothTransformation);
}

void PictureView::drawBackground(QPainter* painter, const QRectF& area) {
    painter->fillRect(area, theme::colors().field);
    painter->save();
    painter->resetTransform();
    fillOverChecks(*painter, mapFromScene(sceneRect()).boundingRect().adjusted(1, 1, -1, -1) & viewport()->rect(),
                   Qt::transparent);
    painter->restore();
}

void PictureView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    settleView();
}

void PictureView::wheelEvent(QWheelEvent* event) {
    m_fits = false;
    const double zoom = std::clamp(transform().m11() * std::exp(event->angleDelta().y() / 600.0), 0.01, 256.0);
    scale(zoom / transform().m11(), zoom / transform().m11());
    settleView();
}

void PictureView::mouseMoveEvent(QMouseEvent* event) {
    QGraphicsView::mouseMoveEvent(event);
    const QPointF at = m_item->mapFromScene(mapToScene(event->pos()));
    emit pointedAt({static_cast<int>(std::floor(at.x())), static_cast<int>(std::floor(at.y()))});
}

void PictureView::mouseDoubleClickEvent(QMouseEvent*) {
    m_fits = true;
    settleView();
}

} // namespace sheen::editor
