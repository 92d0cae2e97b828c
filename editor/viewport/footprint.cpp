#include "editor/viewport/footprint.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QWidget>

namespace sheen::editor {
namespace {

/// QPaintEngine turns every other shape into one of these.
class FootprintEngine : public QPaintEngine {
public:
    FootprintEngine() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}

    void drawPath(const QPainterPath& path) override { add(path.controlPointRect()); }
    void drawPixmap(const QRectF& area, const QPixmap&, const QRectF&) override { add(area); }
    void drawImage(const QRectF& area, const QImage&, const QRectF&, Qt::ImageConversionFlags) override { add(area); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode) override {
        add(QPolygonF(QList<QPointF>(points, points + count)).boundingRect());
    }

    void drawTextItem(const QPointF& start, const QTextItem& text) override {
        add({start.x(), start.y() - text.ascent(), text.width(), text.ascent() + text.descent()});
    }

    QRegion region;

private:
    void add(const QRectF& shape) {
        // For mitres, antialiasing and glyphs that lean out.
        const double margin = 2 * painter()->pen().widthF() + 3;
        const QRectF reach = painter()->transform().mapRect(shape + QMarginsF(margin, margin, margin, margin));
        const QRect seen = (reach & painter()->window()).toAlignedRect();
        // Whole tiles make for few rectangles.
        constexpr int withinTile = 31;
        if (!seen.isEmpty()) {
            region += QRect(QPoint(seen.left() & ~withinTile, seen.top() & ~withinTile),
                            QPoint(seen.right() | withinTile, seen.bottom() | withinTile));
        }
    }
};

class FootprintDevice : public QPaintDevice {
public:
    FootprintDevice(const QWidget& widget, FootprintEngine& engine) : m_widget(widget), m_engine(engine) {}

    QPaintEngine* paintEngine() const override { return &m_engine; }

private:
    int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth: return m_widget.width();
        case PdmHeight: return m_widget.height();
        case PdmDpiX:
        case PdmDpiY: return m_widget.logicalDpiY();
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return 1;
        }
    }

    const QWidget& m_widget;
    FootprintEngine& m_engine;
};

} // namespace

QRegion footprintOf(const QWidget& widget, const std::function<void(QPainter&)>& paint) {
    FootprintEngine engine;
    FootprintDevice device(widget, engine);
    QPainter painter(&device);
    painter.setFont(widget.font());
    paint(painter);
    return engine.region & widget.rect();
}

} // namespace sheen::editor
