#pragma once

#include <QBrush>
#include <QColor>
#include <QRectF>

#include <glm/vec4.hpp>

class QPainter;

namespace sheen::editor {

constexpr double cornerRadius = 3;

QColor faded(QColor color, double opacity);

/// A colour brighter than white keeps its hue.
QColor displayColor(glm::vec4 color);

/// Fills a rounded rectangle, with a chequerboard showing wherever `brush` is translucent.
void fillOverChecks(QPainter& painter, const QRectF& area, const QBrush& brush);

/// Outlines a self-painted field, in the accent colour while it has focus.
void drawFieldFrame(QPainter& painter, const QWidget& field, const QRectF& area);

/// A tool tip that shows `text` as it is, whatever markup it holds.
QString plainToolTip(const QString& text);

} // namespace sheen::editor
