#include "editor/widgets/color_field.h"

#include "editor/widgets/painting.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace sheen::editor {

ColorField::ColorField(ColorOptions options, QWidget* parent) : QAbstractButton(parent), m_options(options) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QAbstractButton::clicked, this, &ColorField::openPicker);
}

void ColorField::setValue(glm::vec4 color) {
    if (m_color == color)
        return;
    m_color = color;
    update();
}

QSize ColorField::sizeHint() const {
    return {48, fontMetrics().height() + 6};
}

void ColorField::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    const QColor shown = displayColor(m_color);
    fillOverChecks(painter, rect(), faded(shown, 1));
    if (m_options.alpha && m_color.a < 1) {
        const QRectF bar(2, height() - 5, width() - 4, 3);
        painter.fillRect(bar, Qt::black);
        painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * shown.alphaF(), bar.height())), Qt::white);
    }
    if (m_options.hdr) {
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.8);
        painter.setFont(small);
        painter.setPen(qGray(shown.rgb()) > 128 ? QColor(0, 0, 0, 170) : QColor(255, 255, 255, 200));
        const float peak = std::max({m_color.r, m_color.g, m_color.b});
        painter.drawText(rect(), Qt::AlignCenter, peak > 1 ? QString("HDR ×%1").arg(peak, 0, 'g', 3) : QString("HDR"));
    }
    drawFieldFrame(painter, *this, rect());
}

void ColorField::openPicker() {
    ColorOptions options = m_options;
    options.hdr = options.hdr || std::max({m_color.r, m_color.g, m_color.b}) > 1;
    const auto* picker = ColorPicker::popUp(m_color, options, QRect(mapToGlobal(QPoint()), size()), this);
    connect(picker, &ColorPicker::edited, this, [this](glm::vec4 color) {
        setValue(color);
        emit edited(color);
    });
    connect(picker, &ColorPicker::finished, this, &ColorField::finished);
}

} // namespace sheen::editor
