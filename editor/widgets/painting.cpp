#include "editor/widgets/painting.h"

#include <QPainter>
#include <QTextDocument>
#include <QWidget>

#include <glm/common.hpp>

#include "editor/theme/theme.h"
#include <algorithm>

namespace sheen::editor {
namespace {

QBrush checksBrush() {
    constexpr int cell = 5;
    QImage tile(2 * cell, 2 * cell, QImage::Format_RGB32);
    tile.fill(QColor(200, 200, 200));
    QPainter painter(&tile);
    painter.fillRect(0, 0, cell, cell, QColor(150, 150, 150));
    painter.fillRect(cell, cell, cell, cell, QColor(150, 150, 150));
    return {tile};
}

} // namespace

QColor faded(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

QColor displayColor(glm::vec4 color) {
    const float peak = std::max({1.0f, color.r, color.g, color.b});
    const glm::vec4 shown = glm::clamp(color / glm::vec4(peak, peak, peak, 1), 0.0f, 1.0f);
    return QColor::fromRgbF(shown.r, shown.g, shown.b, shown.a);
}

void fillOverChecks(QPainter& painter, const QRectF& area, const QBrush& brush) {
    static const QBrush checks = checksBrush();
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    if (!brush.isOpaque()) {
        painter.setBrush(checks);
        painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius, cornerRadius);
    }
    painter.setBrush(brush);
    painter.drawRoundedRect(area, cornerRadius, cornerRadius);
    painter.restore();
}

void drawFieldFrame(QPainter& painter, const QWidget& field, const QRectF& area) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(field.hasFocus() ? theme::colors().accent
                                    : faded(theme::colors().text, field.underMouse() ? 0.5 : 0.2));
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius, cornerRadius);
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? QString() : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace sheen::editor
