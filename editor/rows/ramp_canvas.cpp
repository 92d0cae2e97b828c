#include "editor/rows/ramp_canvas.h"

#include "editor/theme/theme.h"
#include "editor/widgets/painting.h"
#include "render/assets/generate/ramp.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace sheen::editor {
namespace {

constexpr int rampGutter = 17;
constexpr int rampReach = 7;

/// The index of the stop or row whose position is nearest, among those that `accept`.
template <class Item, class Accept>
std::optional<std::size_t> nearestHandle(const std::vector<Item>& items, float position, Accept accept) {
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const float offset = items[index].position - position;
        if (accept(offset) && (!best || std::abs(offset) < std::abs(items[*best].position - position)))
            best = index;
    }
    return best;
}

template <class Item>
std::size_t neighbourHandle(const std::vector<Item>& items, std::size_t index, float direction) {
    return nearestHandle(items, items[index].position, [=](float offset) { return offset * direction > 0; })
        .value_or(index);
}

void drawRampHandle(QPainter& painter, QPoint center, double degrees, const QColor& fill, bool current) {
    const QPointF outline[] = {{0, -8}, {5, -3}, {5, 6}, {-5, 6}, {-5, -3}};
    painter.save();
    painter.translate(center);
    painter.rotate(degrees);
    painter.setBrush(fill);
    painter.setPen(QPen(current ? theme::colors().accent : theme::colors().mutedText, current ? 2 : 1, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolygon(outline, std::size(outline));
    painter.restore();
}

} // namespace

RampCanvas::RampCanvas(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Ramp"));
    setToolTip(tr("Click beside the handles to add one. Right-click a handle to remove it."));
    setValue({});
}

void RampCanvas::setValue(const assets::Ramp& ramp) {
    if (ramp == m_ramp && !ramp.rows.empty())
        return;
    m_ramp = ramp;
    if (m_ramp.rows.empty())
        m_ramp.rows.emplace_back();
    for (assets::Ramp::Row& row : m_ramp.rows)
        if (row.stops.empty())
            row.stops.emplace_back();
    m_row = std::min(m_row, m_ramp.rows.size() - 1);
    m_stop = std::min(m_stop, stops().size() - 1);
    m_picture = {};
    setFixedHeight(rampGutter + (hasRows() ? 104 : 30));
    update();
}

QRect RampCanvas::pictureArea() const {
    return rect().adjusted(rampReach, hasRows() ? rampReach : 0, hasRows() ? -rampGutter : -rampReach, -rampGutter);
}

QPoint RampCanvas::stopHandle(float position) const {
    const QRect area = pictureArea();
    return {area.left() + qRound(std::clamp(position, 0.0f, 1.0f) * area.width()), area.bottom() + 10};
}

QPoint RampCanvas::rowHandle(float position) const {
    const QRect area = pictureArea();
    return {area.right() + 10, area.top() + qRound((1 - std::clamp(position, 0.0f, 1.0f)) * area.height())};
}

QPointF RampCanvas::unitPoint(QPoint point) const {
    const QRect area = pictureArea();
    const auto unit = [](double fraction) { return std::round(std::clamp(fraction, 0.0, 1.0) * 1000) / 1000; };
    return {unit(1.0 * (point.x() - area.left()) / area.width()),
            unit(1 - 1.0 * (point.y() - area.top()) / area.height())};
}

void RampCanvas::paintEvent(QPaintEvent*) {
    if (m_picture.isNull()) {
        m_picture = QImage(hasRows() ? QSize(96, 40) : QSize(256, 1), QImage::Format_ARGB32);
        for (int y = 0; y < m_picture.height(); ++y)
            for (int x = 0; x < m_picture.width(); ++x)
                m_picture.setPixelColor(x, y,
                                        displayColor(assets::rampColor(m_ramp, (x + 0.5f) / m_picture.width(),
                                                                       1 - (y + 0.5f) / m_picture.height())));
    }
    QPainter painter(this);
    const QRect area = pictureArea();
    fillOverChecks(painter, area, Qt::transparent);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_ramp.blend != assets::Ramp::Blend::Steps);
    painter.drawImage(area, m_picture);
    drawFieldFrame(painter, *this, area);

    for (std::size_t index = 0; index < stops().size(); ++index)
        drawRampHandle(painter, stopHandle(stops()[index].position), 0, faded(displayColor(stops()[index].color), 1),
                       index == m_stop);
    if (!hasRows())
        return;
    for (std::size_t index = 0; index < m_ramp.rows.size(); ++index)
        drawRampHandle(painter, rowHandle(m_ramp.rows[index].position), -90,
                       index == m_row ? theme::colors().accent : theme::colors().raised, index == m_row);
    const int y = rowHandle(m_ramp.rows[m_row].position).y();
    painter.setPen(QPen(QColor(255, 255, 255, 150), 1, Qt::DashLine));
    painter.drawLine(QLineF(area.left(), y, area.right(), y));
}

void RampCanvas::mousePressEvent(QMouseEvent* event) {
    const QRect area = pictureArea();
    if (!hasRows() || event->pos().y() > area.bottom() + (event->pos().x() > area.right() + 3 ? rampReach : 0)) {
        pressStop(*event);
    } else if (event->pos().x() > area.right()) {
        pressRow(*event);
    } else {
        const auto v = static_cast<float>(unitPoint(event->pos()).y());
        pick(*nearestHandle(m_ramp.rows, v, [](float) { return true; }), m_stop);
    }
}

void RampCanvas::pressStop(const QMouseEvent& event) {
    const auto u = static_cast<float>(unitPoint(event.pos()).x());
    const auto hit =
        nearestHandle(stops(), u, [&](float offset) { return std::abs(offset) * pictureArea().width() <= rampReach; });
    if (hit)
        pick(m_row, *hit);
    if (event.button() != Qt::LeftButton) {
        if (hit)
            removeStop();
        return;
    }
    if (!hit) {
        stops().push_back({u, assets::rampColor(m_ramp, u, m_ramp.rows[m_row].position)});
        m_stop = stops().size() - 1;
        commit();
    }
    m_dragged = Handle::Stop;
    m_grabOffset = stopHandle(stops()[m_stop].position) - event.pos();
}

void RampCanvas::pressRow(const QMouseEvent& event) {
    const auto v = static_cast<float>(unitPoint(event.pos()).y());
    const auto hit = nearestHandle(
        m_ramp.rows, v, [&](float offset) { return std::abs(offset) * pictureArea().height() <= rampReach; });
    if (hit)
        pick(*hit, m_stop);
    if (event.button() != Qt::LeftButton) {
        if (hit)
            removeRow();
        return;
    }
    if (!hit)
        addRow(v);
    m_dragged = Handle::Row;
    m_grabOffset = rowHandle(m_ramp.rows[m_row].position) - event.pos();
}

void RampCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!m_dragged)
        return;
    const QPointF point = unitPoint(event->pos() + m_grabOffset);
    if (m_dragged == Handle::Stop)
        stops()[m_stop].position = static_cast<float>(point.x());
    else
        m_ramp.rows[m_row].position = static_cast<float>(point.y());
    commit();
}

void RampCanvas::mouseReleaseEvent(QMouseEvent*) {
    m_dragged.reset();
    emit finished();
}

void RampCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if ((event->pos() - stopHandle(stops()[m_stop].position)).manhattanLength() <= 2 * rampReach)
        emit stopActivated();
}

void RampCanvas::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: pick(m_row, neighbourHandle(stops(), m_stop, -1)); break;
    case Qt::Key_Right: pick(m_row, neighbourHandle(stops(), m_stop, 1)); break;
    case Qt::Key_Down: pick(neighbourHandle(m_ramp.rows, m_row, -1), m_stop); break;
    case Qt::Key_Up: pick(neighbourHandle(m_ramp.rows, m_row, 1), m_stop); break;
    case Qt::Key_Delete: removeStop(); break;
    case Qt::Key_Return: emit stopActivated(); break;
    case Qt::Key_Insert:
    case Qt::Key_Plus: {
        const float here = stops()[m_stop].position;
        const float next = stops()[neighbourHandle(stops(), m_stop, here < 1 ? 1.0f : -1.0f)].position;
        const float u = (here + next) / 2;
        stops().push_back({u, assets::rampColor(m_ramp, u, m_ramp.rows[m_row].position)});
        m_stop = stops().size() - 1;
        commit();
        break;
    }
    default: event->ignore(); return;
    }
    emit finished();
}

void RampCanvas::addRow(float position) {
    assets::Ramp::Row row{position, stops()};
    for (assets::Ramp::Stop& stop : row.stops)
        stop.color = assets::rampColor(m_ramp, stop.position, position);
    m_ramp.rows.push_back(std::move(row));
    m_row = m_ramp.rows.size() - 1;
    commit();
}

void RampCanvas::removeRow() {
    if (!hasRows())
        return;
    m_ramp.rows.erase(m_ramp.rows.begin() + static_cast<std::ptrdiff_t>(m_row));
    commit();
}

void RampCanvas::removeStop() {
    if (stops().size() < 2)
        return;
    stops().erase(stops().begin() + static_cast<std::ptrdiff_t>(m_stop));
    commit();
}

void RampCanvas::pick(std::size_t row, std::size_t stop) {
    m_row = row;
    m_stop = std::min(stop, stops().size() - 1);
    update();
    emit currentChanged();
}

void RampCanvas::commit() {
    const assets::Ramp changed = std::exchange(m_ramp, {});
    setValue(changed);
    emit edited(changed);
}

} // namespace sheen::editor
