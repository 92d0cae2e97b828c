#pragma once

#include <QGraphicsView>

class QGraphicsPixmapItem;

namespace sheen::editor {

/// A picture over a chequerboard. The wheel zooms to the pointer, a drag pans, and a double click fits it again.
class PictureView : public QGraphicsView {
    Q_OBJECT

public:
    PictureView();

    /// It is stretched over `extent`, so that the levels of a texture lie on one another.
    void setPicture(const QImage& picture, QSize extent);
    QImage picture() const;

signals:
    void pointedAt(QPoint pixel);

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void settleView();

    QGraphicsPixmapItem* m_item;
    bool m_fits = true;
};

} // namespace sheen::editor
