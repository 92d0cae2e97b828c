#include "editor/widgets/slider_field.h"

#include "editor/widgets/painting.h"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

#include "editor/theme/theme.h"
#include <algorithm>
#include <cmath>

namespace sheen::editor {
namespace {

constexpr int sliderHandleRadius = 6;
constexpr int sliderPositions = 1000;

double signedPower(double value, double power) {
    return std::copysign(std::pow(std::abs(value), power), value);
}

double toThreeDigits(double value, double scale) {
    if (scale == 0)
        return value;
    const double unit = std::pow(10.0, std::floor(std::log10(std::abs(scale))) - 3);
    return std::round(value / unit) * unit;
}

} // namespace

Slider::Slider(QWidget* parent) : QAbstractSlider(parent) {
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAttribute(Qt::WA_Hover);
}

void Slider::setGradient(const QGradientStops& stops) {
    m_gradient = stops;
    update();
}

QSize Slider::sizeHint() const {
    return {60, 20};
}

void Slider::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const int travel = width() - 2 * sliderHandleRadius - 2;
    const double thickness = m_gradient.isEmpty() ? 4 : 10;
    const QRectF groove(1, (height() - thickness) / 2, width() - 2, thickness);
    const QPointF handle(sliderHandleRadius + 1 +
                             QStyle::sliderPositionFromValue(minimum(), maximum(), value(), travel),
                         height() / 2.0);
    if (m_gradient.isEmpty()) {
        painter.setBrush(theme::colors().border);
        painter.drawRoundedRect(groove, 2, 2);
        painter.setBrush(isEnabled() ? theme::colors().accent : theme::colors().mutedText);
        painter.drawRoundedRect(QRectF(groove.topLeft(), QPointF(handle.x(), groove.bottom())), 2, 2);
    } else {
        QLinearGradient gradient(sliderHandleRadius, 0, width() - sliderHandleRadius, 0);
        gradient.setStops(m_gradient);
        fillOverChecks(painter, groove, gradient);
    }
    painter.setPen(hasFocus() ? QPen(theme::colors().accent, 2) : QPen(QColor(0, 0, 0, 110), 1));
    painter.setBrush(underMouse() || isSliderDown() ? QColor(Qt::white) : QColor(232, 234, 238));
    painter.drawEllipse(handle, sliderHandleRadius - 0.5, sliderHandleRadius - 0.5);
}

void Slider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        event->ignore();
        return;
    }
    setSliderDown(true);
    mouseMoveEvent(event);
}

void Slider::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown())
        setSliderPosition(QStyle::sliderValueFromPosition(
            minimum(), maximum(), event->pos().x() - sliderHandleRadius - 1, width() - 2 * sliderHandleRadius - 2));
}

void Slider::mouseReleaseEvent(QMouseEvent*) {
    setSliderDown(false);
}

void Slider::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

SliderField::SliderField(NumberRange range, float power, QWidget* parent)
    : QWidget(parent), m_range(range), m_power(power > 0 ? power : 1), m_slider(new Slider),
      m_number(new NumberField(range)) {
    const float span = std::abs(range.maximum - range.minimum);
    const bool positionPerValue = range.integer && m_power == 1 && span <= sliderPositions;
    m_slider->setRange(0, positionPerValue ? static_cast<int>(span) : sliderPositions);
    m_slider->setSingleStep(positionPerValue ? 1 : sliderPositions / 100);
    m_slider->setPageStep(std::max(1, m_slider->maximum() / 10));
    m_slider->setValue(positionOf(0));
    m_number->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setFocusProxy(m_slider);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    layout->addWidget(m_slider, 1);
    layout->addWidget(m_number);

    connect(m_slider, &Slider::valueChanged, this, [this](int position) {
        m_number->setValue(valueAt(position));
        emit edited(value());
        if (!m_slider->isSliderDown())
            emit finished();
    });
    connect(m_slider, &Slider::sliderReleased, this, &SliderField::finished);
    connect(m_number, &NumberField::edited, this, [this](float value) {
        setValue(value);
        emit edited(value);
    });
    connect(m_number, &NumberField::finished, this, &SliderField::finished);
}

void SliderField::setValue(float value) {
    m_number->setValue(value);
    if (valueAt(m_slider->value()) == value)
        return;
    const QSignalBlocker blocker(m_slider);
    m_slider->setValue(positionOf(value));
}

float SliderField::valueAt(int position) const {
    if (position == 0)
        return m_range.minimum;
    if (position == m_slider->maximum())
        return m_range.maximum;
    const double exact =
        signedPower(std::lerp(signedPower(m_range.minimum, 1.0 / m_power), signedPower(m_range.maximum, 1.0 / m_power),
                              static_cast<double>(position) / m_slider->maximum()),
                    m_power);
    return m_range.constrain(
        static_cast<float>(toThreeDigits(exact, m_power == 1 ? m_range.maximum - m_range.minimum : exact)));
}

int SliderField::positionOf(float value) const {
    const double from = signedPower(m_range.minimum, 1.0 / m_power);
    const double fraction =
        (signedPower(value, 1.0 / m_power) - from) / (signedPower(m_range.maximum, 1.0 / m_power) - from);
    return std::isfinite(fraction) ? qRound(std::clamp(fraction, 0.0, 1.0) * m_slider->maximum()) : 0;
}

} // namespace sheen::editor
