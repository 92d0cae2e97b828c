#pragma once

#include <QRegion>

#include <functional>

class QPainter;
class QWidget;

namespace sheen::editor {

/// A region that holds all that `paint` would touch on the widget, found without painting.
QRegion footprintOf(const QWidget& widget, const std::function<void(QPainter&)>& paint);

} // namespace sheen::editor
