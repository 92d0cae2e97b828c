#include "editor/viewport/shot_painter.h"

#include "editor/preview/presenter.h"
#include "editor/theme/theme.h"

#include <QCoreApplication>
#include <QPainter>
#include <QStyle>

namespace sheen::editor {
namespace {

QString comparisonCaption(const QString& label, const Shot& shot) {
    return QObject::tr("%1 · draws: %2").arg(label, QString::number(drawCountOf(shot)));
}

QImage amplifiedDifference(QImage image, const QImage& other) {
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_Difference);
    painter.drawImage(0, 0, other);
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    for (int gain = 1; gain < differenceGain; gain *= 2)
        painter.drawImage(0, 0, image.copy());
    painter.end();
    return image;
}

int dividerIn(const QRect& area, double wipe) {
    return area.left() + qRound(wipe * area.width());
}

void paintDivider(QPainter& painter, const QRect& area, int x) {
    const QPointF knob(x, area.center().y());
    painter.setPen(QPen(Qt::white, 2));
    painter.drawLine(x, area.top(), x, area.bottom());
    painter.setBrush(QColor(20, 21, 26));
    painter.drawEllipse(knob, 12, 12);
    painter.setPen(QPen(Qt::white, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const double side : {-1.0, 1.0})
        painter.drawPolyline(
            QPolygonF{knob + QPointF(3 * side, -3.5), knob + QPointF(6.5 * side, 0), knob + QPointF(3 * side, 3.5)});
}

} // namespace

int drawCountOf(const Shot& shot) {
    if (!shot.rendering.frame)
        return 0;
    int count = 0;
    for (const gl::Command& command : shot.rendering.frame->commands) {
        if (const auto* draw = std::get_if<gl::Draw>(&command))
            count += draw->count();
    }
    return count;
}

QRect paintCaption(QPainter& painter, const QRect& area, Qt::Alignment alignment, const QString& text,
                   const QColor& color) {
    const QMargins padding(9, 4, 9, 4);
    const QRect room = area.marginsRemoved({8, 8, 8, 8});
    const QSize size = painter.fontMetrics().boundingRect(room.marginsRemoved(padding), Qt::TextWordWrap, text).size();
    const QRect pill = QStyle::alignedRect(Qt::LeftToRight, alignment, size.grownBy(padding) + QSize(1, 0), room);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(14, 15, 19, 205));
    painter.drawRoundedRect(pill, 6, 6);
    painter.setPen(color);
    painter.drawText(pill.marginsRemoved(padding), Qt::TextWordWrap, text);
    return pill;
}

void paintReadout(QPainter& painter, const QRect& area, QPoint pointer, const QString& text) {
    constexpr int gap = 6;
    const QFont usual = painter.font();
    painter.setFont(theme::codeFont());
    const QSize needed = painter.fontMetrics().size(0, text) + QSize(48, 36);
    const bool right = pointer.x() + needed.width() < area.right();
    const bool below = pointer.y() + needed.height() < area.bottom();
    const QRect room(pointer + QPoint(right ? gap : -needed.width(), below ? gap : -needed.height()), needed);
    paintCaption(painter, room, (right ? Qt::AlignLeft : Qt::AlignRight) | (below ? Qt::AlignTop : Qt::AlignBottom),
                 text);
    painter.setFont(usual);
}

void paintShots(QPainter& painter, const QRect& area, const Preview& preview, double wipe) {
    const Shot& shot = *preview.shot();
    const ShotPtr other = preview.otherShot();
    const bool difference = other && preview.comparison()->mode == Comparison::Mode::Difference;
    const QRect place = placeOfPicture(shot.size, area.size()).translated(area.topLeft());
    if (place != area)
        painter.fillRect(area, QColor(surroundColor));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, shot.size != preview.size());
    painter.drawImage(place, difference ? amplifiedDifference(shot.image, other->image) : shot.image);
    if (other && !difference) {
        painter.setClipRect(QRect(area.topLeft(), QPoint(dividerIn(area, wipe), area.bottom())));
        painter.drawImage(area, other->image);
        painter.setClipping(false);
    }
}

void paintComparisonMarks(QPainter& painter, const QRect& area, const Preview& preview, double wipe) {
    const ShotPtr other = preview.otherShot();
    if (!other)
        return;
    const Shot& shot = *preview.shot();
    const std::optional<Comparison>& comparison = preview.comparison();
    if (comparison->mode == Comparison::Mode::Difference)
        paintCaption(painter, area, Qt::AlignTop | Qt::AlignRight, QObject::tr("Difference × 4"));
    else
        paintDivider(painter, area, dividerIn(area, wipe));
    paintCaption(painter, area, Qt::AlignBottom | Qt::AlignLeft, comparisonCaption(titleOf(comparison->other), *other));
    paintCaption(painter, area, Qt::AlignBottom | Qt::AlignRight,
                 comparisonCaption(comparison->ownTitle(shot.scene), shot));
}

} // namespace sheen::editor
