#pragma once

#include "editor/preview/preview.h"

class QPainter;

namespace sheen::editor {

/// Fills `area` with the preview's picture, or its comparison. `wipe` is the divider's place, from 0 to 1.
void paintShots(QPainter& painter, const QRect& area, const Preview& preview, double wipe);

/// The divider and captions of the preview's comparison, if it has one.
void paintComparisonMarks(QPainter& painter, const QRect& area, const Preview& preview, double wipe);

/// Text on a dark pill, readable over any picture. Returns the pill.
QRect paintCaption(QPainter& painter, const QRect& area, Qt::Alignment alignment, const QString& text,
                   const QColor& color = Qt::white);

/// Numbers beside the pointer, on whichever side has room.
void paintReadout(QPainter& painter, const QRect& area, QPoint pointer, const QString& text);

int drawCountOf(const Shot& shot);

} // namespace sheen::editor
